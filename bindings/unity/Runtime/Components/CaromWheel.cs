using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A wheel of the <see cref="CaromVehicle"/> above it. Its object marks the wheel's centre, half way through its
    /// travel, and stays there. A negative setting is worked out to suit the vehicle.
    /// </summary>
    [AddComponentMenu("Carom/Wheel")]
    [DisallowMultipleComponent]
    public sealed class CaromWheel : CaromComponent
    {
        [Tooltip("What is drawn. It is steered, rolled and sprung, and must have no CaromShape.")]
        public Transform visual;

        [Tooltip("In m.")]
        public double radius = -1, travel = -1;

        [Tooltip("In N/m and N s/m.")]
        public double stiffness = -1, damping = -1;

        [Tooltip("In degrees.")]
        public double maxSteer = -1;

        [Tooltip("Its weight in the sharing of the drive.")]
        [Min(0)]
        public double drive = 1;

        [Tooltip("The tyre's coefficient, which mixes with the ground's.")]
        [Min(0)]
        public double friction = 1;

        /// <summary>The visual's rotation in the chassis's frame, before it was ever steered or rolled.</summary>
        [NonSerialized] private Quaternion? upright;
        [NonSerialized] private WheelState state;

        /// <summary>Its pose, ground, load and slip after the last frame.</summary>
        public ref readonly WheelState State => ref state;

        internal override Stage Stage => Stage.Parts;

        internal CaromVehicle Vehicle => GetComponentInParent<CaromVehicle>(true);

        internal override void Build() => Pending.Add(Vehicle);

        internal override void Withdraw() => Pending.Add(Vehicle);

        internal WheelDef Describe(Transform chassis, bool planar)
        {
            upright ??= visual != null ? Quaternion.Inverse(chassis.rotation) * visual.rotation : null;
            return new WheelDef(Frames.Within(chassis, transform, Vector3.zero,
                Quaternion.identity).Position.ToCarom(planar))
            {
                Radius = CaromVehicle.OrAuto(radius),
                Travel = CaromVehicle.OrAuto(travel),
                Stiffness = CaromVehicle.OrAuto(stiffness),
                Damping = CaromVehicle.OrAuto(damping),
                MaxSteer = CaromVehicle.OrAuto(maxSteer * Conversions.Degree),
                Drive = drive,
                Friction = friction,
            };
        }

        internal void Show(in WheelState now, bool planar)
        {
            state = now;
            if (visual != null)
            {
                var position = now.Position + (0, 0, planar ? visual.position.z : 0);
                visual.SetPositionAndRotation(position.ToUnity(),
                    now.Rotation.ToUnity() * (upright ?? Quaternion.identity));
            }
        }

        private void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.green;
            Gizmos.DrawWireSphere(transform.position, (float)Math.Max(radius, 0));
        }
    }
}
