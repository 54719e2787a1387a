using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>
    /// Keeps a native object alive for the length of a call, whatever other threads dispose or collect.
    /// </summary>
    internal readonly ref struct Lease
    {
        private readonly SafeHandle handle;

        /// <summary><c>name</c> is the public type to blame if it has been disposed.</summary>
        internal Lease(SafeHandle handle, string name)
        {
            if (handle.IsClosed)
            {
                throw new ObjectDisposedException(name);
            }
            var taken = false;
            handle.DangerousAddRef(ref taken);
            this.handle = handle;
        }

        public static implicit operator IntPtr(Lease lease) => lease.handle.DangerousGetHandle();

        internal void Dispose() => handle.DangerousRelease();
    }
}
