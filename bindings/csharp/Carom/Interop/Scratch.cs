using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>An uninitialised array for one call, outside the managed heap so that it leaves no garbage.</summary>
    internal readonly unsafe ref struct Scratch<T> where T : unmanaged
    {
        internal readonly T* Pointer;

        internal Scratch(int count) =>
            Pointer = count == 0 ? null : (T*)Marshal.AllocHGlobal(new IntPtr((long)count * sizeof(T)));

        internal void Dispose() => Marshal.FreeHGlobal((IntPtr)Pointer);
    }
}
