using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>A point or vector.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec3 : IEquatable<Vec3>
    {
        /// <summary>The x component.</summary>
        public readonly double X;

        /// <summary>The y component.</summary>
        public readonly double Y;

        /// <summary>The z component.</summary>
        public readonly double Z;

        /// <summary>From its components.</summary>
        public Vec3(double x, double y, double z) => (X, Y, Z) = (x, y, z);

        internal Vec3(CaromVec3 raw) => (X, Y, Z) = (raw.x, raw.y, raw.z);

        internal CaromVec3 Raw => new CaromVec3 { x = X, y = Y, z = Z };

        /// <summary>The same in the xy plane.</summary>
        public static implicit operator Vec3(Vec2 planar) => new Vec3(planar.X, planar.Y, 0);

        /// <summary>Lets two numbers stand for a vector in the xy plane.</summary>
        public static implicit operator Vec3((double X, double Y) tuple) => new Vec3(tuple.X, tuple.Y, 0);

        /// <summary>Its x and y.</summary>
        public Vec2 XY => new Vec2(X, Y);

        /// <summary>The cross product.</summary>
        public static Vec3 Cross(Vec3 a, Vec3 b) =>
            new Vec3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);

        /// <summary>Lets a tuple stand for one.</summary>
        public static implicit operator Vec3((double X, double Y, double Z) tuple) =>
            new Vec3(tuple.X, tuple.Y, tuple.Z);

        /// <summary>From <c>System.Numerics</c>, exactly.</summary>
        public static implicit operator Vec3(System.Numerics.Vector3 value) =>
            new Vec3(value.X, value.Y, value.Z);

        /// <summary>To <c>System.Numerics</c>, rounded to floats.</summary>
        public static explicit operator System.Numerics.Vector3(Vec3 value) =>
            new System.Numerics.Vector3((float)value.X, (float)value.Y, (float)value.Z);

        /// <summary>Unpacks it like a tuple.</summary>
        public void Deconstruct(out double x, out double y, out double z) => (x, y, z) = (X, Y, Z);

        /// <summary>Its length.</summary>
        public double Length => Math.Sqrt(Dot(this, this));

        /// <summary>The dot product.</summary>
        public static double Dot(Vec3 a, Vec3 b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        /// <summary>The sum.</summary>
        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        /// <summary>The difference.</summary>
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        /// <summary>The opposite.</summary>
        public static Vec3 operator -(Vec3 a) => new Vec3(-a.X, -a.Y, -a.Z);

        /// <summary>Scales it.</summary>
        public static Vec3 operator *(Vec3 a, double k) => new Vec3(a.X * k, a.Y * k, a.Z * k);

        /// <summary>Scales it.</summary>
        public static Vec3 operator *(double k, Vec3 a) => a * k;

        /// <summary>Divides each component.</summary>
        public static Vec3 operator /(Vec3 a, double k) => new Vec3(a.X / k, a.Y / k, a.Z / k);

        /// <summary>Whether every component is equal.</summary>
        public static bool operator ==(Vec3 a, Vec3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(Vec3 a, Vec3 b) => !(a == b);

        /// <inheritdoc/>
        public bool Equals(Vec3 other) => (X, Y, Z).Equals((other.X, other.Y, other.Z));

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Vec3 same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y, Z).GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }
}
