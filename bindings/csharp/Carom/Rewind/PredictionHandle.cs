using System;
using System.Runtime.InteropServices;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>Owns a native prediction, and destroys it once it is disposed or collected and not in use.</summary>
    internal sealed unsafe class PredictionHandle : SafeHandle
    {
        internal PredictionHandle() : base(IntPtr.Zero, ownsHandle: true)
        {
            IntPtr prediction;
            Check(carom_prediction_create(&prediction));
            SetHandle(prediction);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => carom_prediction_destroy(handle) == CAROM_OK;
    }
}
