using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A body made of the <see cref="CaromShape"/>s on its object and below. It is in its world while it is enabled. A
    /// dynamic body moves its transform, and a kinematic one follows it. The fields are read each time that it joins
    /// the world; after that, change <see cref="Body"/>.
    /// </summary>
    [AddComponentMenu("Carom/Body")]
    [DisallowMultipleComponent]
    public sealed class CaromBody : CaromCollidable
    {
        /// <summary>Unity's "Everything" sets the other bits too.</summary>
        private const Locks EveryLock =
            Locks.MoveX | Locks.MoveY | Locks.MoveZ | Locks.TurnX | Locks.TurnY | Locks.TurnZ;

        [Tooltip("If empty, the nearest above this object, or else any in the scene.")]
        public CaromWorld world;

        [Tooltip("Dynamic bodies are moved by physics, and kinematic ones by their transforms.")]
        public BodyKind kind;

        [Tooltip("If empty, an inelastic one.")]
        public CaromMaterial material;

        [Tooltip("In kg. Zero takes it from the density.")]
        [Min(0)]
        public double mass;

        [Tooltip("At the start, in m/s.")]
        public Vector3 velocity;

        [Tooltip("At the start, in rad/s.")]
        public Vector3 angularVelocity;

        [Tooltip("Multiplies the world's gravity.")]
        public double gravityScale = 1;

        [Tooltip("Velocity decays as exp(-drag t), in 1/s.")]
        [Min(0)]
        public double linearDrag;

        [Tooltip("Spin decays as exp(-drag t), in 1/s.")]
        [Min(0)]
        public double angularDrag;

        [Tooltip("The world's axes along or about which it cannot move.")]
        public Locks locks;

        [Tooltip("A sensor reports what enters and leaves it, and stops nothing.")]
        public bool sensor;

        [Tooltip("A body that vanishes has its object deactivated.")]
        public OnImpact onImpact;

        /// <summary>The joints, character and vehicle that are built again whenever it joins a world.</summary>
        internal readonly HashSet<CaromComponent> Attachments = new HashSet<CaromComponent>();

        /// <summary>Its shapes that are bodies of their own.</summary>
        private readonly List<CaromShape> surfaces = new List<CaromShape>();

        /// <summary>Raised after the world advances, for each impact of this body, in time order.</summary>
        public event Action<Impact> Hit;

        /// <summary>
        /// Raised after the world advances, each time that this sensor was entered or left, or this body entered or
        /// left one.
        /// </summary>
        public event Action<SensorEvent> Sensed;

        /// <summary>The body itself, or <c>Body.None</c> while this is disabled.</summary>
        public ref readonly Body Body
        {
            get
            {
                Settle();
                // By reference, since C# refuses `body.Body.Velocity = v` on a struct that is returned by value.
                return ref Actor.Body;
            }
        }

        internal override Stage Stage => Stage.Bodies;

        internal override (Vector3 Position, Quaternion Rotation) WorldPose => (transform.position, transform.rotation);

        /// <summary>Changes the kind in play, and with it whether the body moves its transform or follows it.</summary>
        public void SetKind(BodyKind value)
        {
            if (Body.Exists)
            {
                Actor.SetKind(value);
                Pending.Add(this);
            }
            kind = value;
        }

        /// <summary>
        /// Reads its shapes, their scales and their layers again. It keeps its motion and its joints.
        /// </summary>
        public void Rebuild() => Pending.Add(this);

        internal override void Build()
        {
            var isPlaced = Actor.IsPlaced;
            if ((isPlaced ? Actor.Session : FindSession(world)) is not { } session)
            {
                return;
            }
            var own = Array.FindAll(GetComponentsInChildren<CaromShape>(), shape => shape.enabled && shape.Adopt(this));
            // A compound holds only solids. Where the body need not weigh them, the others keep their exact surfaces.
            var isApart = kind != BodyKind.Dynamic && !(own.Length == 1 && own[0].IsWhole(this));
            var parts = Array.FindAll(own, shape => !(isApart && shape.IsSurface));
            var outfit = Outfit.Of(session, this, parts);
            if (isPlaced)
            {
                Actor.Wear(outfit);
            }
            else
            {
                Actor.Add(session, this, outfit, Definition(session.IsPlanar));
                Attachments.RemoveWhere(attachment => attachment == null);
                foreach (var attachment in Attachments)
                {
                    Pending.Add(attachment);
                }
            }
            Array.ForEach(parts, part => part.Actor.Discard());
            surfaces.Clear();
            surfaces.AddRange(Array.FindAll(own, shape => isApart && shape.IsSurface));
            surfaces.ForEach(surface => surface.StandAlone(session, this));
        }

        internal override void Withdraw()
        {
            Actor.Remove();
            surfaces.FindAll(surface => surface.Actor.Owner == this).ForEach(surface => surface.Actor.Remove());
        }

        internal void Tell(in Impact impact) => Hit?.Invoke(impact);

        internal void Tell(in SensorEvent crossing) => Sensed?.Invoke(crossing);

        private BodyDef Definition(bool planar) => new BodyDef
        {
            Kind = kind,
            Velocity = velocity.ToCarom(planar),
            AngularVelocity = planar ? (0, 0, angularVelocity.z) : angularVelocity.ToCarom(),
            GravityScale = gravityScale,
            LinearDrag = linearDrag,
            AngularDrag = angularDrag,
            Locks = locks & EveryLock,
            Sensor = sensor,
            OnImpact = onImpact,
        };

        private void OnTransformParentChanged() => Actor.Reparent();

        private protected override void OnDestroy()
        {
            Withdraw();
            Actor.Discard();
            // If only the component goes, its shapes pass to a body above, or become static.
            Array.ForEach(GetComponentsInChildren<CaromShape>(), Pending.Add);
        }
    }
}
