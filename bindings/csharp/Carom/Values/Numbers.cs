using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>The floats or doubles that a bulk call reads. An array or a span of either stands for them.</summary>
    public readonly ref struct ReadOnlyNumbers
    {
        internal readonly ReadOnlySpan<byte> Bytes;
        internal readonly int Size;

        private ReadOnlyNumbers(ReadOnlySpan<byte> bytes, int size)
        {
            Bytes = bytes;
            Size = size;
        }

        /// <summary>The same memory.</summary>
        public static implicit operator ReadOnlyNumbers(float[] numbers) =>
            new ReadOnlyNumbers(MemoryMarshal.AsBytes((ReadOnlySpan<float>)numbers), sizeof(float));

        /// <summary>The same memory.</summary>
        public static implicit operator ReadOnlyNumbers(Span<float> numbers) =>
            new ReadOnlyNumbers(MemoryMarshal.AsBytes((ReadOnlySpan<float>)numbers), sizeof(float));

        /// <summary>The same memory.</summary>
        public static implicit operator ReadOnlyNumbers(ReadOnlySpan<float> numbers) =>
            new ReadOnlyNumbers(MemoryMarshal.AsBytes(numbers), sizeof(float));

        /// <summary>The same memory.</summary>
        public static implicit operator ReadOnlyNumbers(double[] numbers) =>
            new ReadOnlyNumbers(MemoryMarshal.AsBytes((ReadOnlySpan<double>)numbers), sizeof(double));

        /// <summary>The same memory.</summary>
        public static implicit operator ReadOnlyNumbers(Span<double> numbers) =>
            new ReadOnlyNumbers(MemoryMarshal.AsBytes((ReadOnlySpan<double>)numbers), sizeof(double));

        /// <summary>The same memory.</summary>
        public static implicit operator ReadOnlyNumbers(ReadOnlySpan<double> numbers) =>
            new ReadOnlyNumbers(MemoryMarshal.AsBytes(numbers), sizeof(double));

        /// <summary>Checks that there is room for <c>count</c> rows, and gives their stride in bytes.</summary>
        internal uint Stride(uint what, int[] widths, string flags, long count, int stride)
        {
            var rows = new Rows(what, widths, flags, Size == 0 ? 0 : Bytes.Length / Size, stride, Math.Max(Size, 1));
            rows.Require(count);
            return rows.Stride;
        }
    }

    /// <summary>The floats or doubles that a bulk call fills. An array or a span of either stands for them.</summary>
    public readonly ref struct Numbers
    {
        internal readonly ReadOnlyNumbers Memory;

        private Numbers(ReadOnlyNumbers memory) => Memory = memory;

        /// <summary>The same memory.</summary>
        public static implicit operator Numbers(float[] numbers) => new Numbers(numbers);

        /// <summary>The same memory.</summary>
        public static implicit operator Numbers(Span<float> numbers) => new Numbers(numbers);

        /// <summary>The same memory.</summary>
        public static implicit operator Numbers(double[] numbers) => new Numbers(numbers);

        /// <summary>The same memory.</summary>
        public static implicit operator Numbers(Span<double> numbers) => new Numbers(numbers);
    }
}
