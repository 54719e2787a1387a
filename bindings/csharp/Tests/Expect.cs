using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Carom.Tests
{
    internal sealed class TestFailure : Exception
    {
        internal TestFailure(string message, int line) : base($"line {line}: {message}") { }
    }

    /// <summary>Assertions. A tolerance is relative, or absolute where the right value is zero.</summary>
    internal static class Expect
    {
        internal static void True(bool condition, string what = "false", [CallerLineNumber] int line = 0)
        {
            if (!condition)
            {
                throw new TestFailure(what, line);
            }
        }

        internal static void Equal<T>(T found, T wanted, [CallerLineNumber] int line = 0) =>
            True(EqualityComparer<T>.Default.Equals(found, wanted), $"found {found}, wanted {wanted}", line);

        internal static void Near(
            double found, double wanted, double tolerance = 1e-9, [CallerLineNumber] int line = 0) =>
            True(
                IsNear(Math.Abs(found - wanted), Math.Abs(wanted), tolerance), $"found {found}, wanted {wanted}", line);

        internal static void Near(Vec3 found, Vec3 wanted, double tolerance = 1e-9, [CallerLineNumber] int line = 0) =>
            True(IsNear((found - wanted).Length, wanted.Length, tolerance), $"found {found}, wanted {wanted}", line);

        /// <summary>The action throws a <typeparamref name="T"/> whose message contains the words.</summary>
        internal static void Throws<T>(string words, Action action, [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                action();
            }
            catch (Exception error)
            {
                var found = $"found {error.GetType().Name} \"{error.Message}\"";
                True(
                    error is T && error.Message.Contains(words), $"{found}, wanted {typeof(T).Name} \"{words}\"", line);
                return;
            }
            throw new TestFailure($"no {typeof(T).Name} was thrown", line);
        }

        /// <summary>Once warm, the action takes nothing from the managed heap.</summary>
        internal static void NoGarbage(Action action, int times = 100, [CallerLineNumber] int line = 0)
        {
            Allocated(action, times);
            var bytes = Allocated(action, times);
            True(bytes == 0, $"{bytes} bytes of garbage in {times} calls", line);
        }

        private static long Allocated(Action action, int times)
        {
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var i = 0; i < times; i++)
            {
                action();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        private static bool IsNear(double error, double size, double tolerance) =>
            error <= tolerance * (size == 0 ? 1 : size);
    }
}
