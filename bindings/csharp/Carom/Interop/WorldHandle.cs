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
        private readonly SafeHandle batch;

        /// <summary>A world that lies in a <c>batch</c> keeps that alive instead.</summary>
        internal WorldHandle(IntPtr world, SafeHandle batch) : base(IntPtr.Zero, ownsHandle: true)
        {
            var taken = false;
            batch?.DangerousAddRef(ref taken);
            this.batch = batch;
            SetHandle(world);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            batch?.DangerousRelease();
            return batch != null || carom_world_destroy(handle) == CAROM_OK;
        }
    }
}
