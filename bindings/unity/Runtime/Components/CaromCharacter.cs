using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Walks the body on its object, which it makes kinematic, and lets it fall. Set <see cref="velocity"/> from the
    /// player's input, and turn the transform as you like. The fields are read in every frame.
    /// </summary>
    [AddComponentMenu("Carom/Character")]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(CaromBody))]
    public sealed class CaromCharacter : CaromComponent, IDriver
    {
        [Tooltip("At which it tries to walk, in m/s, in the world's frame. With no gravity it may also go up and down.")]
        public Vector3 velocity;

        [Tooltip("The steepest ground that it stands on, in degrees.")]
        [Range(0, 89)]
        public double slopeLimit = 45;

        [Tooltip("The highest step that it walks up, and the deepest that it walks down, in m.")]
        [Min(0)]
        public double stepOffset = 0.3;

        [Tooltip("The gap that it keeps from everything, in m.")]
        [Min(0.0001f)]
        public double skinWidth = 0.01;

        [Tooltip("The most that it pushes dynamic bodies with, in N.")]
        [Min(0)]
        public double pushForce = 500;

        [Tooltip("In kg. With a mass it weighs on its ground, and heavy bodies knock it aside.")]
        [Min(0)]
        public double mass;

        [NonSerialized] private CaromBody body;
        [NonSerialized] private Session session;
        [NonSerialized] private CharacterMove last;
        [NonSerialized] private double rise;
        [NonSerialized] private bool hasMoved;

        /// <summary>What its last move met: the ground, a wall, a ceiling or a blow.</summary>
        public ref readonly CharacterMove LastMove => ref last;

        /// <summary>Whether it stood on something after its last move.</summary>
        public bool IsGrounded => last.Ground != Body.None;

        internal override Stage Stage => Stage.Attachments;

        /// <summary>Sets its upward speed, in m/s, wherever it is. Check <see cref="IsGrounded"/> first.</summary>
        public void Jump(double speed) => rise = speed;

        void IDriver.BeforeStep(double seconds)
        {
            hasMoved = body.Actor.IsPlaced && body.Actor.Kind == BodyKind.Kinematic;
            if (!hasMoved)
            {
                return;
            }
            var (native, planar) = (body.Actor.Body, session.IsPlanar);
            var gravity = session.World.Gravity * native.GravityScale;
            var def = new CharacterDef
            {
                Up = gravity.Length > 0 ? -gravity / gravity.Length : transform.up.ToCarom(planar),
                MaxSlope = slopeLimit * Conversions.Degree,
                StepHeight = stepOffset,
                SnapDistance = stepOffset,
                Skin = skinWidth,
                PushForce = pushForce,
                Mass = mass,
            };
            native.Rotation = transform.rotation.ToCarom(planar);
            // The mean speed over the frame, so that a jump is the same parabola at any frame rate.
            var lost = 0.5 * gravity.Length * seconds;
            var wanted = velocity.ToCarom(planar) + def.Up * (rise - lost);
            last = session.World.MoveCharacter(native, wanted, seconds, def);
            var isStopped = IsGrounded || last.Ceiling != Body.None;
            rise = isStopped ? 0 : rise - 2 * lost;
        }

        void IDriver.AfterStep()
        {
            if (hasMoved && body.Actor.IsPlaced)
            {
                var (state, depth) = (body.Actor.Body.State, session.IsPlanar ? transform.position.z : 0);
                transform.SetPositionAndRotation((state.Position + (0, 0, depth)).ToUnity(), state.Rotation.ToUnity());
            }
            hasMoved = false;
        }

        internal override void Build()
        {
            Withdraw();
            body = GetComponent<CaromBody>();
            body.Attachments.Add(this);
            if (body.Actor.IsPlaced)
            {
                if (body.Actor.Kind != BodyKind.Kinematic)
                {
                    body.SetKind(BodyKind.Kinematic);
                }
                (session, body.Actor.IsDriven) = (body.Actor.Session, true);
                session.Drivers.Add(this);
            }
        }

        internal override void Withdraw()
        {
            if (session != null)
            {
                session.Drivers.Remove(this);
                (session, body.Actor.IsDriven, last, rise) = (null, false, default, 0);
            }
        }

        private void Reset() => GetComponent<CaromBody>().kind = BodyKind.Kinematic;
    }
}
