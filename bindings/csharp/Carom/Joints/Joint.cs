using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A joint between two bodies, or between a body and the world. It is a small value that names one in its world,
    /// and needs no disposal.
    /// </summary>
    public readonly unsafe partial struct Joint : IEquatable<Joint>
    {
        internal Joint(World world, ulong id) => (World, Id) = (id == 0 ? null : world, id);

        /// <summary>No joint. The same as <c>default</c>.</summary>
        public static Joint None => default;

        /// <summary>The world that it is in, or null for <see cref="None"/>.</summary>
        public World World { get; }

        /// <summary>Names it in its world and in that world's copies: see <see cref="World.GetJoint"/>.</summary>
        public ulong Id { get; }

        /// <summary>Its coordinate, ends and reactions.</summary>
        public JointState State
        {
            get
            {
                using var world = Use();
                CaromJointState raw;
                Check(carom_joint_get_state(world, Id, &raw, (uint)sizeof(CaromJointState)));
                return new JointState(World, raw);
            }
        }

        /// <summary>Its limits, motor, spring and strength. Setting it replaces them all.</summary>
        public Drive Drive
        {
            get
            {
                using var world = Use();
                CaromDriveDef raw;
                Check(carom_joint_get_drive(world, Id, &raw, (uint)sizeof(CaromDriveDef)));
                return new Drive(raw);
            }
            set
            {
                using var world = Use();
                var raw = value.Raw;
                Check(carom_joint_set_drive(world, Id, &raw));
            }
        }

        /// <summary>Gives it a motor, in m/s or rad/s and in N or N m. The rest of its drive stays.</summary>
        public void SetMotor(double speed, double maxForce)
        {
            using var world = Use();
            Check(carom_joint_set_motor(world, Id, speed, maxForce));
        }

        /// <summary>What acts on one axis of a six-axis joint.</summary>
        public Drive GetAxis(JointAxis axis)
        {
            using var world = Use();
            CaromDriveDef raw;
            Check(carom_joint_get_axis(world, Id, (uint)axis, &raw, (uint)sizeof(CaromDriveDef)));
            return new Drive(raw);
        }

        /// <summary>Replaces the limit, motor, spring and friction on one axis of a six-axis joint.</summary>
        public void SetAxis(JointAxis axis, in Drive drive)
        {
            using var world = Use();
            var raw = drive.Raw;
            Check(carom_joint_set_axis(world, Id, (uint)axis, &raw));
        }

        /// <summary>Removes it.</summary>
        public void Remove()
        {
            using var world = Use();
            Check(carom_joint_remove(world, Id));
        }

        /// <summary>Whether both name the same joint of the same world.</summary>
        public static bool operator ==(Joint a, Joint b) => a.Equals(b);

        /// <summary>Whether they name different ones.</summary>
        public static bool operator !=(Joint a, Joint b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Joint other) => Id == other.Id && World == other.World;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Joint same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => Id.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Id == 0 ? "no joint" : $"joint 0x{Id:x}";

        private Lease Use() => (World ?? throw new InvalidIdException("the joint is Joint.None")).Use();
    }
}
