using System;
using System.Linq;
using System.Reflection;

namespace Carom.Tests
{
    /// <summary>Marks a static method with no arguments as a test.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class TestAttribute : Attribute { }

    /// <summary>Marks the one static method that is handed each test to run, if there is any.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class AroundEachTestAttribute : Attribute { }

    /// <summary>Runs every test in this assembly, or those whose Class.Method contains one of the arguments.</summary>
    internal static class Runner
    {
        private static int Main(string[] filters)
        {
            const BindingFlags anyStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
            var methods = typeof(Runner).Assembly.GetTypes()
                .SelectMany(type => type.GetMethods(anyStatic | BindingFlags.Instance));
            var around = (Action<Action>)methods.SingleOrDefault(it => it.IsDefined(typeof(AroundEachTestAttribute)))
                ?.CreateDelegate(typeof(Action<Action>)) ?? (test => test());
            var tests = methods
                .Where(method => method.IsDefined(typeof(TestAttribute)))
                .Select(method => (name: $"{method.DeclaringType.Name}.{method.Name}", method))
                .Where(test => filters.Length == 0 || filters.Any(test.name.Contains))
                .OrderBy(test => test.name, StringComparer.Ordinal);
            var (passed, failed) = (0, 0);
            foreach (var (name, method) in tests)
            {
                try
                {
                    around((Action)method.CreateDelegate(typeof(Action)));
                    passed++;
                }
                catch (Exception error)
                {
                    Console.WriteLine($"FAILED {name}: {(error is TestFailure ? error.Message : error.ToString())}");
                    failed++;
                }
            }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return passed > 0 && failed == 0 ? 0 : 1;
        }
    }
}
