using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Writes <c>what</c> of every body, in the order of <see cref="Bodies"/>, and gives how many there are. This
        /// is the fastest way to read poses. Each body's numbers start <c>stride</c> numbers after the last's, or
        /// straight after them if that is zero; those between are left alone.
        /// </summary>
        public int Read(Readout what, Span<double> numbers, int stride = 0)
        {
            using var world = Use();
            var rows = new Rows(what, numbers.Length, stride, sizeof(double));
            ulong count;
            fixed (double* pointer = numbers)
            {
                Check(carom_world_read_doubles(world, (uint)what, pointer, rows.Stride, rows.Capacity, &count));
            }
            // Given an empty span, the library only counts.
            rows.Require((int)count);
            return (int)count;
        }

        /// <summary>The same, for only these bodies, in their order.</summary>
        public void Read(ReadOnlySpan<Body> bodies, Readout what, Span<double> numbers, int stride = 0)
        {
            using var world = Use();
            var rows = new Rows(what, numbers.Length, stride, sizeof(double));
            rows.Require(bodies.Length);
            using var ids = new Scratch<ulong>(bodies.Length);
            CopyIds(bodies, ids.Pointer);
            fixed (double* pointer = numbers)
            {
                Check(carom_bodies_read_doubles(
                    world, ids.Pointer, (ulong)bodies.Length, (uint)what, pointer, rows.Stride));
            }
        }

        /// <summary>As <see cref="Read(Readout, Span{double}, int)"/>, in floats for a renderer.</summary>
        public int Read(Readout what, Span<float> numbers, int stride = 0)
        {
            using var world = Use();
            var rows = new Rows(what, numbers.Length, stride, sizeof(float));
            ulong count;
            fixed (float* pointer = numbers)
            {
                Check(carom_world_read_floats(world, (uint)what, pointer, rows.Stride, rows.Capacity, &count));
            }
            // Given an empty span, the library only counts.
            rows.Require((int)count);
            return (int)count;
        }

        /// <summary>The same, for only these bodies, in their order.</summary>
        public void Read(ReadOnlySpan<Body> bodies, Readout what, Span<float> numbers, int stride = 0)
        {
            using var world = Use();
            var rows = new Rows(what, numbers.Length, stride, sizeof(float));
            rows.Require(bodies.Length);
            using var ids = new Scratch<ulong>(bodies.Length);
            CopyIds(bodies, ids.Pointer);
            fixed (float* pointer = numbers)
            {
                Check(carom_bodies_read_floats(
                    world, ids.Pointer, (ulong)bodies.Length, (uint)what, pointer, rows.Stride));
            }
        }

        internal void CopyIds(ReadOnlySpan<Body> bodies, ulong* ids)
        {
            for (var i = 0; i < bodies.Length; i++)
            {
                ids[i] = IdOf(bodies.At(i));
            }
        }
    }
}
