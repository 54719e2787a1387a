using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A body made of the <see cref="CaromShape"/>s on its object and below. It is in its world while it is enabled. A
    /// dynamic body moves its transform, and a kinematic one follows it. The fields are read when it is enabled; after
    /// that, change <see cref="Body"/>.
    /// </summary>
    [AddComponentMenu("Carom/Body")]
    [DisallowMultipleComponent]
    public sealed class CaromBody : MonoBehaviour
    {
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

        // Unity would carry private fields over a domain reload, which the native world does not outlive.
        [NonSerialized] private CaromWorld home;
        [NonSerialized] private Body body;
        [NonSerialized] private Shape shape;
        [NonSerialized] private (Vec3 Position, Quat Rotation) followed;

        /// <summary>Raised after the world advances, for each impact of this body, in time order.</summary>
        public event Action<Impact> Hit;

        /// <summary>
        /// Raised after the world advances, each time that this sensor was entered or left, or this body entered or
        /// left one.
        /// </summary>
        public event Action<SensorEvent> Sensed;

        /// <summary>The body itself, or <c>Body.None</c> while this is disabled.</summary>
        public Body Body => body;

        /// <summary>Changes the kind in play, and with it whether the body moves its transform or follows it.</summary>
        public void SetKind(BodyKind value)
        {
            body.Kind = value;
            home.Leave(this);
            (kind, followed) = (value, (body.Position, body.Rotation));
            home.Join(this);
        }

        private void OnEnable()
        {
            home = FindWorld();
            shape = AddShapes(home.World, out var surface);
            followed = Pose();
            try
            {
                body = home.World.AddBody(new BodyDef(shape, home.MaterialOf(surface != null ? surface : material))
                {
                    Kind = kind,
                    Position = followed.Position,
                    Rotation = followed.Rotation,
                    Velocity = velocity.ToCarom(),
                    AngularVelocity = angularVelocity.ToCarom(),
                    Mass = mass == 0 ? (double?)null : mass,
                    GravityScale = gravityScale,
                    LinearDrag = linearDrag,
                    AngularDrag = angularDrag,
                    Locks = locks,
                    Sensor = sensor,
                    OnImpact = onImpact,
                });
            }
            catch (CaromException error)
            {
                throw new InvalidOperationException($"the CaromBody on {name} was refused: {error.Message}", error);
            }
            home.Join(this);
        }

        private void OnDisable()
        {
            // When a scene unloads, the world may go first.
            if (shape.World is { IsDisposed: false })
            {
                home.Leave(this);
                if (body.Exists)
                {
                    body.Remove();
                }
                shape.Remove();
            }
            (body, shape) = (Body.None, Shape.None);
        }

        /// <summary>
        /// Sends a kinematic body to where its transform now is, so that it strikes what is on the way.
        /// </summary>
        internal void Follow(double arrivalTime)
        {
            var pose = Pose();
            if (pose != followed && body.Exists)
            {
                body.MoveTo(pose.Position, pose.Rotation, arrivalTime);
                followed = pose;
            }
        }

        internal void Show(Span<float> pose, bool planar) => transform.SetPositionAndRotation(
            new Vector3(pose[0], pose[1], planar ? transform.position.z : pose[2]),
            new Quaternion(pose[3], pose[4], pose[5], pose[6]));

        internal void Tell(in Impact impact) => Hit?.Invoke(impact);

        internal void Tell(in SensorEvent crossing) => Sensed?.Invoke(crossing);

        private (Vec3 Position, Quat Rotation) Pose() =>
            (transform.position.ToCarom(home.IsPlanar), transform.rotation.ToCarom());

        private CaromWorld FindWorld()
        {
            // Not `??`, which would take a destroyed object for a live one.
            var found = world != null ? world : GetComponentInParent<CaromWorld>();
            found = found != null ? found : FindAnyObjectByType<CaromWorld>();
            return found != null
                ? found
                : throw new InvalidOperationException($"the CaromBody on {name} needs a CaromWorld in the scene");
        }

        /// <summary>
        /// A lone shape on the body's own object is not wrapped in a compound, so its material is handed back.
        /// </summary>
        private Shape AddShapes(World into, out CaromMaterial surface)
        {
            var own = Array.FindAll(
                GetComponentsInChildren<CaromShape>(), part => part.GetComponentInParent<CaromBody>() == this);
            if (own.Length == 0)
            {
                throw new InvalidOperationException($"the CaromBody on {name} needs a CaromShape on or below it");
            }
            if (own.Length == 1 && own[0].gameObject == gameObject)
            {
                surface = own[0].material;
                return into.AddShape(own[0].Describe(home.IsPlanar));
            }
            surface = null;
            var toBody = Quaternion.Inverse(transform.rotation);
            var parts = Array.ConvertAll(own, part => new Part(
                into.AddShape(part.Describe(home.IsPlanar)),
                (toBody * (part.transform.position - transform.position)).ToCarom(home.IsPlanar),
                (toBody * part.transform.rotation).ToCarom(),
                part.material != null ? home.MaterialOf(part.material) : Material.None));
            var compound = into.AddShape(ShapeDef.Compound(parts));
            Array.ForEach(parts, part => part.Shape.Remove());
            return compound;
        }
    }
}
