using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Between Unity's floats and Carom's doubles. No axis is flipped, as the same equations hold in either handedness.
    /// </summary>
    public static class Conversions
    {
        /// <summary>In rad.</summary>
        internal const double Degree = System.Math.PI / 180;

        /// <summary>The same vector.</summary>
        public static Vec3 ToCarom(this Vector3 v) => new Vec3(v.x, v.y, v.z);

        /// <summary>The same rotation.</summary>
        public static Quat ToCarom(this Quaternion q) => new Quat(q.x, q.y, q.z, q.w);

        /// <summary>The same vector, rounded.</summary>
        public static Vector3 ToUnity(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);

        /// <summary>The same rotation, rounded.</summary>
        public static Quaternion ToUnity(this Quat q) => new Quaternion((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);

        /// <summary>Drops z in a planar world, where Unity uses it for the order of drawing.</summary>
        internal static Vec3 ToCarom(this Vector3 v, bool planar) => new Vec3(v.x, v.y, planar ? 0 : v.z);

        /// <summary>
        /// In a planar world, the turn about z that puts y where this does. So a sprite may be flipped.
        /// </summary>
        internal static Quat ToCarom(this Quaternion q, bool planar)
        {
            if (!planar || (q.x == 0 && q.y == 0))
            {
                return q.ToCarom();
            }
            var up = q * Vector3.up;
            return Quat.FromAxisAngle((0, 0, 1), System.Math.Atan2(-up.x, up.y));
        }
    }
}
