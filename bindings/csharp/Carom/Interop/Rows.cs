namespace Carom
{
    /// <summary>
    /// How a span of numbers divides into one row for each body. The library cannot see where a span ends.
    /// </summary>
    internal readonly struct Rows
    {
        /// <summary>In bytes.</summary>
        internal readonly uint Stride;

        internal readonly ulong Capacity;

        internal Rows(Readout what, int length, int stride, int numberSize)
            : this((uint)what, Widths.Read, nameof(Readout), length, stride, numberSize)
        {
        }

        /// <summary><c>widths</c> says how many numbers each of the <c>flags</c> stands for.</summary>
        internal Rows(uint what, int[] widths, string flags, int length, int stride, int numberSize)
        {
            // A newer library may know more bits, whose widths are unknown here.
            if (what == 0 || what >> widths.Length != 0)
            {
                throw new InvalidArgumentException(
                    $"what is {what}, which is not one or more of the {flags} flags");
            }
            var width = 0;
            for (var bit = 0; bit < widths.Length; bit++)
            {
                width += ((int)what >> bit & 1) * widths[bit];
            }
            var step = stride == 0 ? width : stride;
            if (step < width || step > int.MaxValue / numberSize)
            {
                throw new InvalidArgumentException($"stride is {stride}, but one row takes {width} numbers");
            }
            Stride = (uint)(step * numberSize);
            Capacity = length < width ? 0 : (ulong)((length - width) / step + 1);
        }

        internal void Require(long count)
        {
            if ((ulong)count > Capacity)
            {
                throw new BufferTooSmallException($"numbers has room for {Capacity} rows, but there are {count}");
            }
        }
    }
}
