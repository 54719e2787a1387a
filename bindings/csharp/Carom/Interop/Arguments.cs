namespace Carom
{
    /// <summary>Converts arguments, and refuses those that the library would take to mean something else.</summary>
    internal static class Arguments
    {
        internal static uint Flag(bool value) => value ? 1u : 0u;

        internal static uint Count(int value, string name) =>
            value >= 0 ? (uint)value : throw new InvalidArgumentException($"{name} is {value}, which is negative");

        /// <summary>For a mass or inertia, where the library reads zero as "not given".</summary>
        internal static double ZeroIfAbsent(double? value, string name) => value == 0
            ? throw new InvalidArgumentException($"{name} must be positive, or null to take it from the shape")
            : value.GetValueOrDefault();

        internal static CaromMat3 ZeroIfAbsent(Mat3? inertia) => inertia is Mat3 given && IsZero(given)
            ? throw new InvalidArgumentException("inertia must not be all zeros; pass null to take it from the shape")
            : inertia.GetValueOrDefault().Raw;

        internal static double? AbsentIfZero(double value) => value == 0 ? (double?)null : value;

        internal static Mat3? AbsentIfZero(Mat3 value) => IsZero(value) ? (Mat3?)null : value;

        private static bool IsZero(Mat3 value) => value.X == default && value.Y == default && value.Z == default;
    }
}
