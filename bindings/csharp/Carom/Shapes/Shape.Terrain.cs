using System;
using System.Runtime.InteropServices;
using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Shape
    {
        /// <summary>
        /// Replaces a block of a height field's samples, row by row, in m. Every body with this shape changes. What
        /// lies on the block wakes, and is lifted if the ground has risen.
        /// </summary>
        public void SetHeights(int column, int row, int columns, int rows, ReadOnlySpan<double> heights)
        {
            using var world = Use();
            var (x, z, width, depth) = Block(column, row, columns, rows, heights.Length);
            fixed (double* first = &MemoryMarshal.GetReference(heights))
            {
                Check(carom_shape_set_heights(world, Id, x, z, width, depth, first));
            }
        }

        /// <summary>
        /// Fills <c>heights</c> with such a block.
        /// </summary>
        public void GetHeights(int column, int row, int columns, int rows, Span<double> heights)
        {
            using var world = Use();
            var (x, z, width, depth) = Block(column, row, columns, rows, heights.Length);
            fixed (double* first = &MemoryMarshal.GetReference(heights))
            {
                Check(carom_shape_get_heights(world, Id, x, z, width, depth, first));
            }
        }

        /// <summary>
        /// Makes a hole of each of a block of a height field's cells that is true, and closes the others.
        /// </summary>
        public void SetHoles(int column, int row, int columns, int rows, ReadOnlySpan<bool> holes)
        {
            using var world = Use();
            var (x, z, width, depth) = Block(column, row, columns, rows, holes.Length);
            fixed (bool* first = &MemoryMarshal.GetReference(holes))
            {
                Check(carom_shape_set_holes(world, Id, x, z, width, depth, (byte*)first));
            }
        }

        /// <summary>
        /// Fills <c>holes</c> with such a block.
        /// </summary>
        public void GetHoles(int column, int row, int columns, int rows, Span<bool> holes)
        {
            using var world = Use();
            var (x, z, width, depth) = Block(column, row, columns, rows, holes.Length);
            fixed (bool* first = &MemoryMarshal.GetReference(holes))
            {
                Check(carom_shape_get_holes(world, Id, x, z, width, depth, (byte*)first));
            }
        }

        private static (uint, uint, uint, uint) Block(int column, int row, int columns, int rows, int length) =>
            length == (long)Count(columns, "columns") * Count(rows, "rows")
                ? (Count(column, "column"), Count(row, "row"), (uint)columns, (uint)rows)
                : throw new InvalidArgumentException($"the span holds {length}, not {columns} by {rows}");
    }
}
