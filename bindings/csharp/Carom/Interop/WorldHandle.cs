using System;
using System.Runtime.InteropServices;
using static Carom.Native;

namespace Carom
{
    /// <summary>
    /// Owns a native world, and destroys it once it is disposed or collected and no call is using it.
    /// </summary>
    internal sealed class WorldHandle : SafeHandle
    {
        internal WorldHandle(IntPtr world) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(world);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => carom_world_destroy(handle) == CAROM_OK;
    }
}
