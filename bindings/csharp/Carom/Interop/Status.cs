using System;
using System.Runtime.InteropServices;
using static Carom.Native;

namespace Carom
{
    /// <summary>Turns the library's failures into exceptions.</summary>
    internal static unsafe class Status
    {
        /// <summary>
        /// Must follow the call straight away, as the message lasts only until the thread's next failure.
        /// </summary>
        internal static void Check(uint status)
        {
            if (status != CAROM_OK)
            {
                throw Failure(status, Marshal.PtrToStringUTF8((IntPtr)carom_error_get_message()));
            }
        }

        private static CaromException Failure(uint status, string message) => status switch
        {
            CAROM_ERROR_INVALID_ARGUMENT => new InvalidArgumentException(message),
            CAROM_ERROR_INVALID_ID => new InvalidIdException(message),
            CAROM_ERROR_LIMIT => new LimitException(message),
            CAROM_ERROR_BAD_SNAPSHOT => new BadSnapshotException(message),
            CAROM_ERROR_BUFFER_TOO_SMALL => new BufferTooSmallException(message),
            CAROM_ERROR_BUSY => new WorldBusyException(message),
            CAROM_ERROR_BROKEN => new WorldBrokenException(message),
            _ => new CaromException(message),
        };
    }
}
