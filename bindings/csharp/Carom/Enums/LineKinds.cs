using System;
using static Carom.Native;

namespace Carom
{
    /// <summary>What a debug line shows. Join them to choose what is drawn.</summary>
    [Flags]
    public enum LineKinds : uint
    {
        /// <summary>The shape that a body collides as.</summary>
        Shape = CAROM_LINE_SHAPE,

        /// <summary>The shape of a sensor.</summary>
        Sensor = CAROM_LINE_SENSOR,

        /// <summary>From a place of contact along its normal.</summary>
        Contact = CAROM_LINE_CONTACT,

        /// <summary>From a body's centre of mass to a joint's anchor, or between the two anchors.</summary>
        Joint = CAROM_LINE_JOINT,

        /// <summary>The sphere of a soft field.</summary>
        Field = CAROM_LINE_FIELD,

        /// <summary>Every kind.</summary>
        All = Shape | Sensor | Contact | Joint | Field,
    }
}
