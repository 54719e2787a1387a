using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>
    /// A rotation. The library scales it to unit length, and refuses <c>default(Quat)</c>, which has none.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Quat : IEquatable<Quat>
    {
        /// <summary>The x component.</summary>
        public readonly double X;

        /// <summary>The y component.</summary>
        public readonly double Y;

        /// <summary>The z component.</summary>
        public readonly double Z;

        /// <summary>The w component.</summary>
        public readonly double W;

        /// <summary>From its components.</summary>
        public Quat(double x, double y, double z, double w) => (X, Y, Z, W) = (x, y, z, w);

        internal Quat(CaromQuat raw) => (X, Y, Z, W) = (raw.x, raw.y, raw.z, raw.w);

        internal CaromQuat Raw => new CaromQuat { x = X, y = Y, z = Z, w = W };

        /// <summary>No rotation.</summary>
        public static Quat Identity => new Quat(0, 0, 0, 1);

        /// <summary>
        /// A turn of <c>angle</c> radians about <c>axis</c>. It uses the platform's sine and cosine, whose last bit may
        /// differ between platforms.
        /// </summary>
        public static Quat FromAxisAngle(Vec3 axis, double angle)
        {
            var (x, y, z) = axis * (Math.Sin(angle / 2) / axis.Length);
            return new Quat(x, y, z, Math.Cos(angle / 2));
        }

        /// <summary>The rotation that undoes this one, which has unit length.</summary>
        public Quat Inverse => new Quat(-X, -Y, -Z, W);

        /// <summary>The rotation <c>b</c>, and then <c>a</c>.</summary>
        public static Quat operator *(Quat a, Quat b)
        {
            var (x, y, z) = a.W * b.Axis + b.W * a.Axis + Vec3.Cross(a.Axis, b.Axis);
            return new Quat(x, y, z, a.W * b.W - Vec3.Dot(a.Axis, b.Axis));
        }

        /// <summary>Turns <c>v</c> by <c>q</c>, which has unit length.</summary>
        public static Vec3 operator *(Quat q, Vec3 v)
        {
            var twice = 2 * Vec3.Cross(q.Axis, v);
            return v + q.W * twice + Vec3.Cross(q.Axis, twice);
        }

        private Vec3 Axis => new Vec3(X, Y, Z);

        /// <summary>Lets a tuple stand for one.</summary>
        public static implicit operator Quat((double X, double Y, double Z, double W) tuple) =>
            new Quat(tuple.X, tuple.Y, tuple.Z, tuple.W);

        /// <summary>From <c>System.Numerics</c>, exactly.</summary>
        public static implicit operator Quat(System.Numerics.Quaternion value) =>
            new Quat(value.X, value.Y, value.Z, value.W);

        /// <summary>To <c>System.Numerics</c>, rounded to floats.</summary>
        public static explicit operator System.Numerics.Quaternion(Quat value) =>
            new System.Numerics.Quaternion((float)value.X, (float)value.Y, (float)value.Z, (float)value.W);

        /// <summary>Unpacks it like a tuple.</summary>
        public void Deconstruct(out double x, out double y, out double z, out double w) => (x, y, z, w) = (X, Y, Z, W);

        /// <summary>Whether every component is equal.</summary>
        public static bool operator ==(Quat a, Quat b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z && a.W == b.W;

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(Quat a, Quat b) => !(a == b);

        /// <inheritdoc/>
        public bool Equals(Quat other) => (X, Y, Z, W).Equals((other.X, other.Y, other.Z, other.W));

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Quat same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y, Z, W).GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }
}
