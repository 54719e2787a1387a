using System;
using System.Runtime.InteropServices;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A shape that is ready built, for <see cref="World.AddAsset"/>. It never changes, so any threads may build and
    /// use assets at once. Materials that it names are kept as their ids, which each world that it joins must have.
    /// </summary>
    public sealed unsafe class ShapeAsset : IDisposable
    {
        private readonly Handle handle;

        /// <summary>Checks and builds a description.</summary>
        /// <param name="def">What to build.</param>
        /// <param name="planar">Whether it is for planar worlds.</param>
        /// <param name="solid">Finds a mesh's mass and hulls now, not when it is first dynamic.</param>
        public ShapeAsset(ShapeDef def, bool planar = false, bool solid = false)
            : this((def ?? throw new InvalidArgumentException("def is null")).Build(null, planar))
        {
            if (solid)
            {
                using var asset = Use();
                Check(carom_asset_prepare_solid(asset));
            }
        }

        /// <summary>Takes over an asset that the library has made.</summary>
        internal ShapeAsset(IntPtr asset) => handle = new Handle(asset);

        /// <summary>Its kind and measures.</summary>
        public ShapeInfo Info
        {
            get
            {
                using var asset = Use();
                CaromShapeInfo raw;
                Check(carom_asset_get_info(asset, &raw, (uint)sizeof(CaromShapeInfo)));
                return new ShapeInfo(raw);
            }
        }

        /// <summary>The asset as bytes, which are the same on every platform.</summary>
        public byte[] Save()
        {
            using var asset = Use();
            ulong count;
            Check(carom_asset_save(asset, null, 0, &count));
            while (true)
            {
                var data = count <= int.MaxValue
                    ? new byte[count]
                    : throw new LimitException($"the asset takes {count} bytes, more than an array can hold");
                fixed (byte* first = data)
                {
                    // Another thread may find its hulls meanwhile, which makes it longer.
                    var status = carom_asset_save(asset, first, (ulong)data.Length, &count);
                    if (status != CAROM_ERROR_BUFFER_TOO_SMALL)
                    {
                        Check(status);
                        return data;
                    }
                }
            }
        }

        /// <summary>
        /// The asset that <see cref="Save"/> wrote. Bad data throws <see cref="BadSnapshotException"/>.
        /// </summary>
        public static ShapeAsset Load(ReadOnlySpan<byte> data)
        {
            Library.Require();
            IntPtr asset;
            fixed (byte* first = &MemoryMarshal.GetReference(data))
            {
                Check(carom_asset_load(first, (ulong)data.Length, &asset));
            }
            return new ShapeAsset(asset);
        }

        /// <summary>Lets it go. Worlds and compounds that have it keep their share.</summary>
        public void Dispose() => handle.Dispose();

        internal Lease Use() => new Lease(handle, nameof(ShapeAsset));

        /// <summary>The native asset, which stays alive until <see cref="Release"/>.</summary>
        internal IntPtr Hold() => Use();

        internal void Release() => handle.DangerousRelease();

        private sealed class Handle : SafeHandle
        {
            internal Handle(IntPtr asset) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(asset);

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle() => carom_asset_destroy(handle) == CAROM_OK;
        }
    }
}
