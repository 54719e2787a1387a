using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>
    /// In Debian's Mono the indexer of a read-only span lacks a modifier without which the C# 9 compiler refuses it.
    /// So arguments are read through this, and results are plain spans.
    /// </summary>
    internal static class Spans
    {
        internal static ref readonly T At<T>(this ReadOnlySpan<T> span, int index) =>
            ref MemoryMarshal.GetReference(span.Slice(index, 1));
    }
}
