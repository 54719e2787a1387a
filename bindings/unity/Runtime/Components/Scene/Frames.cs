using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Poses and scales from transforms' local values. These give the same bits wherever the whole object stands, so
    /// its copies find each other's shapes.
    /// </summary>
    internal static class Frames
    {
        /// <summary>Rounding in Unity's matrices changes a scale by less than this share.</summary>
        private const float Rounding = 1e-5f;

        /// <summary>The same as <c>lossyScale</c>. In a planar world its z is one.</summary>
        internal static Vec3 ScaleOf(Transform transform, bool planar)
        {
            var (product, lossy) = (Vector3.one, transform.lossyScale);
            for (var each = transform; each != null; each = each.parent)
            {
                product = Vector3.Scale(product, each.localScale);
            }
            var scale = (product - lossy).magnitude <= Rounding * lossy.magnitude ? product : lossy;
            return (scale.x, scale.y, planar ? 1 : scale.z);
        }

        /// <summary>A point and a rotation of <c>below</c>, in the unscaled frame of <c>top</c>.</summary>
        internal static (Vector3 Position, Quaternion Rotation) Within(
            Transform top, Transform below, Vector3 point, Quaternion rotation)
        {
            var turn = Quaternion.identity;
            for (var each = below; each != top; each = each.parent)
            {
                point = each.localPosition + each.localRotation * Vector3.Scale(each.localScale, point);
                turn = each.localRotation * Mirrored(turn, each.localScale);
            }
            var scale = ScaleOf(top, false).ToUnity();
            return (Vector3.Scale(scale, point), Mirrored(turn, scale) * rotation);
        }

        /// <summary>How a rotation looks from outside a frame that has this scale.</summary>
        private static Quaternion Mirrored(Quaternion q, Vector3 scale)
        {
            var (x, y, z) = (Mathf.Sign(scale.x), Mathf.Sign(scale.y), Mathf.Sign(scale.z));
            return new Quaternion(q.x * y * z, q.y * z * x, q.z * x * y, q.w);
        }
    }
}
