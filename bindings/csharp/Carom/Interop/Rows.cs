namespace Carom
{
    /// <summary>
    /// How a span of numbers divides into one row for each body. The library cannot see where a span ends.
    /// </summary>
    internal readonly struct Rows
    {
        /// <summary>How many numbers each bit of a <see cref="Readout"/> gives.</summary>
        private static readonly int[] Widths = { 3, 4, 3, 3, 2, 1, 2, 1 };

        /// <summary>In bytes.</summary>
        internal readonly uint Stride;

        internal readonly ulong Capacity;

        internal Rows(Readout what, int length, int stride, int numberSize)
        {
            // A newer library may know more bits, whose widths are unknown here.
            if (what == Readout.None || (uint)what >> Widths.Length != 0)
            {
                throw new InvalidArgumentException(
                    $"what is {(uint)what}, which is not one or more of the Readout flags");
            }
            var width = 0;
            for (var bit = 0; bit < Widths.Length; bit++)
            {
                width += ((int)what >> bit & 1) * Widths[bit];
            }
            var step = stride == 0 ? width : stride;
            if (step < width || step > int.MaxValue / numberSize)
            {
                throw new InvalidArgumentException($"stride is {stride}, but one body takes {width} numbers");
            }
            Stride = (uint)(step * numberSize);
            Capacity = length < width ? 0 : (ulong)((length - width) / step + 1);
        }

        internal void Require(int count)
        {
            if ((ulong)count > Capacity)
            {
                throw new BufferTooSmallException($"numbers has room for {Capacity} bodies, but there are {count}");
            }
        }
    }
}
