using System;

namespace Carom
{
    /// <summary>Arrays that are kept from call to call, so that results leave no garbage.</summary>
    internal static class Buffers
    {
        /// <summary>
        /// The first <c>count</c> places of <c>buffer</c>, which is replaced with room to spare if it is too short.
        /// </summary>
        internal static Span<T> Reserve<T>(ref T[] buffer, int count)
        {
            // Read once, since another reader of the world may replace it.
            var array = buffer;
            if (array == null || array.Length < count)
            {
                buffer = array = new T[Math.Max(LeastLength, 2 * count)];
            }
            return array.AsSpan(0, count);
        }

        /// <summary>Spares a small scene the first few doublings.</summary>
        private const int LeastLength = 32;
    }
}
