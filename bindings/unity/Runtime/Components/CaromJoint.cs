using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Joins the body on its object to another, or to the world. Its angle or travel is that of its own body. Its
    /// frames are taken from the poses that the two have when it is first made, and hold through any <c>SetActive</c>.
    /// </summary>
    [AddComponentMenu("Carom/Joint")]
    [RequireComponent(typeof(CaromBody))]
    public sealed class CaromJoint : CaromComponent
    {
        public JointKind kind = JointKind.Hinge;

        [Tooltip("If empty, the world. It is a wheel's chassis, or a rack's pinion.")]
        public CaromBody connectedBody;

        [Tooltip("In this object's frame.")]
        public Vector3 anchor;

        [Tooltip("About which it turns, or along which it slides, in this object's frame. A planar world turns about z.")]
        public Vector3 axis = Vector3.right;

        [Tooltip("A wheel's strut, and the y of the joint's frame.")]
        public Vector3 secondaryAxis = Vector3.up;

        [Tooltip("Puts the connected anchor where the anchor is. Distances, gears, racks and pulleys always give their own.")]
        public bool autoConfigureConnectedAnchor = true;

        [Tooltip("In the connected body's frame, or else the world's.")]
        public Vector3 connectedAnchor;

        [Tooltip("The axle of the connected gear or pinion, in its frame.")]
        public Vector3 connectedAxis = Vector3.right;

        [Tooltip("Of a gear or a pulley, or a pinion's radius in m.")]
        public double ratio = 1;

        [Tooltip("A pulley's fixed points above this body and the connected one, in the world's frame.")]
        public Vector3 sheave, connectedSheave;

        [Tooltip("Whether the two bodies still collide.")]
        public bool enableCollision;

        public CaromDrive drive = new CaromDrive();

        [Tooltip("The half angles by which a pivot or six-axis joint may swing about its x and y. Zero for no cone.")]
        public Vector2 cone;

        [Tooltip("Turns a pivot, hinge, weld or six-axis joint by this much from its start, about its own axes.")]
        public Quaternion targetRotation = Quaternion.identity;

        [Tooltip("Of the spring to the target, in N m for each radian. Zero for no target.")]
        [Min(0)]
        public double targetStiffness;

        [Tooltip("In N m s for each radian.")]
        [Min(0)]
        public double targetDamping;

        [Tooltip("Of a wheel about its strut, in degrees.")]
        public double steerAngle;

        [Tooltip("The most that steers it, in N m. Zero locks it straight.")]
        [Min(0)]
        public double steerTorque;

        [Tooltip("More breaks it, in N or N m.")]
        public double breakForce = double.PositiveInfinity, breakTorque = double.PositiveInfinity;

        [Tooltip("Of a six-axis joint, whose z is the axis.")]
        public CaromAxis x = new(), y = new(), z = new(), swingX = new(), swingY = new(), twist = new();

        [NonSerialized] private Joint joint;
        [NonSerialized] private Session session;
        [NonSerialized] private (Body Connected, Body Own) ends;
        [NonSerialized] private (JointFrame Connected, JointFrame Own, CaromBody With)? frames;

        /// <summary>
        /// Raised with the force, in N, when it breaks. It is then disabled, and enabling it mends it.
        /// </summary>
        public event Action<double> Broke;

        /// <summary>The joint itself, or <c>Joint.None</c> while it or either body is disabled.</summary>
        public ref readonly Joint Joint
        {
            get
            {
                Settle();
                if (!Exists)
                {
                    Withdraw();
                }
                return ref joint;
            }
        }

        internal override Stage Stage => Stage.Attachments;

        private bool Exists => session != null && !session.World.IsDisposed && session.Joints.ContainsKey(joint)
            && ends.Own.Exists && (ends.Connected == Body.None || ends.Connected.Exists);

        private bool IsTie => kind is JointKind.Distance or JointKind.Gear or JointKind.Rack or JointKind.Pulley;

        /// <summary>Passes on changes to the drive, cone, target, steering, thresholds and six axes.</summary>
        public void Apply()
        {
            if (Joint != Joint.None)
            {
                joint.Drive = WholeDrive();
                SetAxes();
            }
        }

        /// <summary>Makes it again from all its fields, and from the poses that the bodies now have.</summary>
        public void Rebuild()
        {
            Withdraw();
            frames = null;
            Pending.Add(this);
        }

        internal override void Build()
        {
            var own = GetComponent<CaromBody>();
            var other = connectedBody != null ? connectedBody : null;
            own.Attachments.Add(this);
            other?.Attachments.Add(this);
            // It is not fixed to the world when the body that it joined is destroyed.
            var hasLostOther = other is null && frames is { With: not null };
            if (Exists || !own.Actor.IsPlaced || other is { Actor: { IsPlaced: false } } || hasLostOther)
            {
                return;
            }
            Withdraw();
            (session, ends) = (own.Actor.Session, (other?.Actor.Body ?? Body.None, own.Actor.Body));
            if (frames is not { } known || !ReferenceEquals(known.With, other))
            {
                frames = known = Capture(other);
            }
            var sheaves = (connectedSheave.ToCarom(session.IsPlanar), sheave.ToCarom(session.IsPlanar));
            joint = session.World.AddJoint(
                kind, ends.Connected, ends.Own, known.Connected, known.Own, WholeDrive(), enableCollision, ratio,
                    sheaves);
            session.Joints[joint] = this;
            SetAxes();
        }

        internal override void Withdraw()
        {
            if (Exists)
            {
                joint.Remove();
            }
            session?.Joints.Remove(joint);
            joint = Joint.None;
        }

        internal void Break(double force)
        {
            enabled = false;
            Broke?.Invoke(force);
        }

        /// <summary>The rotation whose z is <c>along</c>, and whose y is as near <c>across</c> as can be.</summary>
        private static Quat Aim(Vector3 along, Vector3 across) => Quaternion.LookRotation(along, across).ToCarom();

        private static Vec3 Anchored(Transform on, Vector3 point, bool planar) =>
            Frames.Within(on, on, point, Quaternion.identity).Position.ToCarom(planar);

        private (JointFrame, JointFrame, CaromBody) Capture(CaromBody other)
        {
            var planar = session.IsPlanar;
            var slides = kind is JointKind.Slider or JointKind.Rack;
            var (along, across) = !planar ? (axis, secondaryAxis)
                : slides ? (axis, Vector3.forward) : (Vector3.forward, secondaryAxis);
            var own = new JointFrame(Anchored(transform, anchor, planar), Aim(along, across));
            var given = other is null
                ? connectedAnchor.ToCarom(planar)
                : Anchored(other.transform, connectedAnchor, planar);
            if (IsTie)
            {
                return (new JointFrame(given, planar ? Quat.Identity : Aim(connectedAxis, Vector3.up)), own, other);
            }
            var (origin, back) = other is null
                ? (default, Quat.Identity)
                : (ends.Connected.Position, ends.Connected.Rotation.Inverse);
            var (position, rotation) = (ends.Own.Position, ends.Own.Rotation);
            var found = back * (position + rotation * own.Position - origin);
            var point = autoConfigureConnectedAnchor ? found : given;
            return (new JointFrame(point, back * rotation * own.Rotation), own, other);
        }

        private Drive WholeDrive()
        {
            var turns = kind is JointKind.Pivot or JointKind.Hinge or JointKind.Gear;
            var whole = drive.ToCarom(turns, turns || kind == JointKind.Wheel);
            whole.Cone = cone.x > 0 ? cone.x * Conversions.Degree : null;
            whole.ConeY = cone.x > 0 && cone.y > 0 ? cone.y * Conversions.Degree : null;
            whole.Steering = steerTorque > 0 ? (steerAngle * Conversions.Degree, steerTorque) : null;
            whole.BreakForce = double.IsPositiveInfinity(breakForce) ? null : breakForce;
            whole.BreakTorque = double.IsPositiveInfinity(breakTorque) ? null : breakTorque;
            if (targetStiffness > 0)
            {
                var frame = frames.Value.Own.Rotation;
                whole.Target =
                    new Target(frame.Inverse * targetRotation.ToCarom() * frame, targetStiffness, targetDamping);
            }
            return whole;
        }

        private void SetAxes()
        {
            var axes = kind == JointKind.SixAxis ? new[] { x, y, z, swingX, swingY, twist } : Array.Empty<CaromAxis>();
            for (var i = 0; i < axes.Length; i++)
            {
                var turns = (JointAxis)i >= JointAxis.SwingX;
                joint.SetAxis((JointAxis)i, axes[i].locked ? Drive.Locked : axes[i].ToCarom(turns, turns));
            }
        }

        // An edit in the inspector, during play.
        private void OnValidate()
        {
            if (Exists)
            {
                Apply();
            }
        }

        private void OnDrawGizmosSelected()
        {
            var point = transform.TransformPoint(anchor);
            Gizmos.color = Color.yellow;
            Gizmos.DrawLine(point, point + transform.rotation * axis);
        }
    }
}
