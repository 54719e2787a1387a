using System;
using System.Collections.Generic;

namespace Carom
{
    /// <summary>The native assets of a compound's parts, which stay alive until this is disposed.</summary>
    internal sealed class PartAssets : IDisposable
    {
        private readonly List<ShapeAsset> held = new List<ShapeAsset>();

        /// <summary><c>owner</c> is the world that the shapes must belong to, if any.</summary>
        internal PartAssets(World owner, (Shape shape, ShapeAsset asset)[] parts)
        {
            try
            {
                Pointers = Array.ConvertAll(parts, part =>
                {
                    owner?.IdOf(part.shape);
                    using var own = part.asset == null ? part.shape.GetAsset() : null;
                    var pointer = (own ?? part.asset).Hold();
                    held.Add(own ?? part.asset);
                    return pointer;
                });
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        internal IntPtr[] Pointers { get; }

        public void Dispose() => held.ForEach(asset => asset.Release());
    }
}
