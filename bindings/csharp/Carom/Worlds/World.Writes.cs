using System;
using System.Runtime.InteropServices;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Changes <c>what</c> of some bodies, all or none, from rows that lie as <c>Read</c> gives them. With a
        /// <c>travelTime</c>, in s, each pose is a target that a kinematic body reaches by then.
        /// </summary>
        public void Write(
            ReadOnlySpan<Body> bodies,
            Changes what,
            ReadOnlyNumbers numbers,
            int stride = 0,
            double travelTime = 0)
        {
            using var world = Use();
            var step = numbers.Stride((uint)what, Widths.Write, nameof(Changes), bodies.Length, stride);
            using var ids = new Scratch<ulong>(bodies.Length);
            CopyIds(bodies, ids.Pointer);
            fixed (byte* first = &MemoryMarshal.GetReference(numbers.Bytes))
            {
                Check(carom_bodies_write(
                    world, ids.Pointer, (ulong)bodies.Length, (uint)what,
                    first, (uint)numbers.Size, step, travelTime));
            }
        }

        /// <summary>Gives <c>what</c> of some joints, in a row for each.</summary>
        public void Read(ReadOnlySpan<Joint> joints, Gauges what, Numbers numbers, int stride = 0)
        {
            using var world = Use();
            var step = numbers.Memory.Stride((uint)what, Widths.Gauge, nameof(Gauges), joints.Length, stride);
            using var ids = new Scratch<ulong>(joints.Length);
            CopyIds(joints, ids.Pointer);
            fixed (byte* first = &MemoryMarshal.GetReference(numbers.Memory.Bytes))
            {
                Check(carom_joints_read(
                    world, ids.Pointer, (ulong)joints.Length, (uint)what,
                    first, (uint)numbers.Memory.Size, step));
            }
        }

        /// <summary>Changes <c>what</c> in the drives of some joints, all or none.</summary>
        public void Write(ReadOnlySpan<Joint> joints, Commands what, ReadOnlyNumbers numbers, int stride = 0)
        {
            using var world = Use();
            var step = numbers.Stride((uint)what, Widths.Command, nameof(Commands), joints.Length, stride);
            using var ids = new Scratch<ulong>(joints.Length);
            CopyIds(joints, ids.Pointer);
            fixed (byte* first = &MemoryMarshal.GetReference(numbers.Bytes))
            {
                Check(carom_joints_write(
                    world, ids.Pointer, (ulong)joints.Length, (uint)what,
                    first, (uint)numbers.Size, step));
            }
        }

        internal void CopyIds(ReadOnlySpan<Joint> joints, ulong* ids)
        {
            for (var i = 0; i < joints.Length; i++)
            {
                ids[i] = Own(joints.At(i).World, joints.At(i).Id, nameof(Joint));
            }
        }
    }
}
