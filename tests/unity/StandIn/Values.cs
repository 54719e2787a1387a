using System;

namespace UnityEngine
{
    public static class Mathf
    {
        public static float Sign(float f) => f >= 0 ? 1 : -1;

        public static float Cos(float f) => (float)Math.Cos(f);

        public static float Clamp(float value, float min, float max) => Math.Max(min, Math.Min(value, max));
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);

        public static Vector3 operator -(Vector3 a) => zero - a;

        public static Vector3 operator +(Vector3 a, Vector3 b) => a - -b;

        public static Vector3 operator *(float k, Vector3 a) => new Vector3(k * a.x, k * a.y, k * a.z);

        public static Vector3 zero => default;

        public static Vector3 one => new Vector3(1, 1, 1);

        public static Vector3 right => new Vector3(1, 0, 0);

        public static Vector3 up => new Vector3(0, 1, 0);

        public static Vector3 forward => new Vector3(0, 0, 1);

        public float magnitude => (float)Math.Sqrt(Dot(this, this));

        public Vector3 normalized => 1 / magnitude * this;

        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;

        public static Vector3 ClampMagnitude(Vector3 v, float most) => v.magnitude > most ? most * v.normalized : v;
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            var v = (float)Math.Sin(angle * Math.PI / 360) * axis.normalized;
            return new Quaternion(v.x, v.y, v.z, (float)Math.Cos(angle * Math.PI / 360));
        }

        /// <summary>A heading, a pitch and then a roll. If the two are parallel, any roll will do.</summary>
        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            static float Degrees(float y, float x) => (float)(Math.Atan2(y, x) * 180 / Math.PI);

            var aimed = AngleAxis(Degrees(forward.x, forward.z), Vector3.up)
                * AngleAxis(Degrees(-forward.y, new Vector3(forward.x, 0, forward.z).magnitude), Vector3.right);
            var seen = Inverse(aimed) * upwards;
            return aimed * AngleAxis(Degrees(-seen.x, seen.y), Vector3.forward);
        }

        public static Quaternion Inverse(Quaternion q) => new Quaternion(-q.x, -q.y, -q.z, q.w);

        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion(
            a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
            a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
            a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);

        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            var turned = q * new Quaternion(v.x, v.y, v.z, 0) * Inverse(q);
            return new Vector3(turned.x, turned.y, turned.z);
        }
    }
}
