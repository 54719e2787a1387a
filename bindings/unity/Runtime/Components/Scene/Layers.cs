using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Unity's layers as Carom's filters. Layer n is the category with bit n.</summary>
    internal static class Layers
    {
        private const int Count = 32;

        /// <summary>By the project's collision matrix. The categories above the layers' are all met.</summary>
        internal static (ulong Category, ulong Mask) Filter(int layer, bool planar)
        {
            var mask = ulong.MaxValue;
            for (var other = 0; other < Count; other++)
            {
                if (planar ? Physics2D.GetIgnoreLayerCollision(layer, other) : Physics.GetIgnoreLayerCollision(layer,
                    other))
                {
                    mask &= ~(1UL << other);
                }
            }
            return (1UL << layer, mask);
        }

        /// <summary>The categories that a query sees. Likewise it sees all those above the layers'.</summary>
        internal static ulong Categories(int layerMask) => (ulong.MaxValue << Count) | (uint)layerMask;
    }
}
