using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Makes visible objects that collide in Carom, for scenes that are built from code.</summary>
    public static class CaromPrimitive
    {
        /// <summary>
        /// As <c>GameObject.CreatePrimitive</c>, with a <see cref="CaromShape"/> in place of Unity's collider. It is
        /// static until it has a body on or above it. The position and the scale are within <c>parent</c>.
        /// </summary>
        public static CaromShape Create(PrimitiveType type, Transform parent, Vector3 position, Vector3 scale)
        {
            var made = GameObject.CreatePrimitive(type);
            Object.DestroyImmediate(made.GetComponent<Collider>());
            made.transform.SetParent(parent, false);
            (made.transform.localPosition, made.transform.localScale) = (position, scale);
            var shape = made.AddComponent<CaromShape>();
            Fitting.Choose(shape);
            return shape;
        }
    }
}
