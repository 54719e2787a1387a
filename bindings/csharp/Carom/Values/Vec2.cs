using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>A point or vector of a planar world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec2 : IEquatable<Vec2>
    {
        /// <summary>The x component.</summary>
        public readonly double X;

        /// <summary>The y component.</summary>
        public readonly double Y;

        /// <summary>From its components.</summary>
        public Vec2(double x, double y) => (X, Y) = (x, y);

        internal Vec2(CaromVec2 raw) => (X, Y) = (raw.x, raw.y);

        internal CaromVec2 Raw => new CaromVec2 { x = X, y = Y };

        /// <summary>Lets a tuple stand for one.</summary>
        public static implicit operator Vec2((double X, double Y) tuple) =>
            new Vec2(tuple.X, tuple.Y);

        /// <summary>From <c>System.Numerics</c>, exactly.</summary>
        public static implicit operator Vec2(System.Numerics.Vector2 value) =>
            new Vec2(value.X, value.Y);

        /// <summary>To <c>System.Numerics</c>, rounded to floats.</summary>
        public static explicit operator System.Numerics.Vector2(Vec2 value) =>
            new System.Numerics.Vector2((float)value.X, (float)value.Y);

        /// <summary>Unpacks it like a tuple.</summary>
        public void Deconstruct(out double x, out double y) => (x, y) = (X, Y);

        /// <summary>Its length.</summary>
        public double Length => Math.Sqrt(Dot(this, this));

        /// <summary>The dot product.</summary>
        public static double Dot(Vec2 a, Vec2 b) => a.X * b.X + a.Y * b.Y;

        /// <summary>The sum.</summary>
        public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.X + b.X, a.Y + b.Y);

        /// <summary>The difference.</summary>
        public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.X - b.X, a.Y - b.Y);

        /// <summary>The opposite.</summary>
        public static Vec2 operator -(Vec2 a) => new Vec2(-a.X, -a.Y);

        /// <summary>Scales it.</summary>
        public static Vec2 operator *(Vec2 a, double k) => new Vec2(a.X * k, a.Y * k);

        /// <summary>Scales it.</summary>
        public static Vec2 operator *(double k, Vec2 a) => a * k;

        /// <summary>Divides each component.</summary>
        public static Vec2 operator /(Vec2 a, double k) => new Vec2(a.X / k, a.Y / k);

        /// <summary>Whether every component is equal.</summary>
        public static bool operator ==(Vec2 a, Vec2 b) => a.X == b.X && a.Y == b.Y;

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(Vec2 a, Vec2 b) => !(a == b);

        /// <inheritdoc/>
        public bool Equals(Vec2 other) => (X, Y).Equals((other.X, other.Y));

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Vec2 same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y).GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}
