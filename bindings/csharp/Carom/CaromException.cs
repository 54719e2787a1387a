using System;

namespace Carom
{
    /// <summary>A call failed and changed nothing. The message names the argument and the cause.</summary>
    public class CaromException : Exception
    {
        internal CaromException(string message) : base(message) { }
    }

    /// <summary>A value is malformed or out of range, or the call does not apply to the object.</summary>
    public sealed class InvalidArgumentException : CaromException
    {
        internal InvalidArgumentException(string message) : base(message) { }
    }

    /// <summary>
    /// A body, shape, material, joint or field is unset, has been removed or belongs to another world.
    /// </summary>
    public sealed class InvalidIdException : CaromException
    {
        internal InvalidIdException(string message) : base(message) { }
    }

    /// <summary>A count or magnitude is past one of the library's limits.</summary>
    public sealed class LimitException : CaromException
    {
        internal LimitException(string message) : base(message) { }
    }

    /// <summary>Snapshot bytes are truncated, corrupt or from a newer release.</summary>
    public sealed class BadSnapshotException : CaromException
    {
        internal BadSnapshotException(string message) : base(message) { }
    }

    /// <summary>A span has too little room for the result.</summary>
    public sealed class BufferTooSmallException : CaromException
    {
        internal BufferTooSmallException(string message) : base(message) { }
    }

    /// <summary>Another thread is changing the world, or is reading the world that this call would change.</summary>
    public sealed class WorldBusyException : CaromException
    {
        internal WorldBusyException(string message) : base(message) { }
    }

    /// <summary>
    /// A fault in the library stopped this call or an earlier one. The world can now only be disposed.
    /// </summary>
    public sealed class WorldBrokenException : CaromException
    {
        internal WorldBrokenException(string message) : base(message) { }
    }
}
