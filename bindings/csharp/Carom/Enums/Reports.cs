using System;
using static Carom.Native;

namespace Carom
{
    /// <summary>What a body reports. An event between two is reported if either asks for it.</summary>
    [Flags]
    public enum Reports : uint
    {
        /// <summary>None of them.</summary>
        None = 0,

        /// <summary>Its impacts.</summary>
        Impacts = CAROM_REPORT_IMPACTS,

        /// <summary>Lasting contacts begun and ended.</summary>
        Contacts = CAROM_REPORT_CONTACTS,

        /// <summary>Coming to rest and waking.</summary>
        Rest = CAROM_REPORT_REST,
    }
}
