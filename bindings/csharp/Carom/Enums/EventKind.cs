using static Carom.Native;

namespace Carom
{
    /// <summary>
    /// What a <see cref="WorldEvent"/> tells of. Skip a kind that you do not know, as a release may add some.
    /// </summary>
    public enum EventKind : uint
    {
        /// <summary><c>A</c> and <c>B</c> began to press on each other. <c>A</c> has the lower id.</summary>
        ContactBegan = CAROM_EVENT_CONTACT_BEGAN,

        /// <summary><c>A</c> and <c>B</c> ceased to press on each other. <c>A</c> has the lower id.</summary>
        ContactEnded = CAROM_EVENT_CONTACT_ENDED,

        /// <summary><c>A</c> came to rest.</summary>
        Rested = CAROM_EVENT_RESTED,

        /// <summary><c>A</c> began to move.</summary>
        Woke = CAROM_EVENT_WOKE,

        /// <summary><c>B</c> entered the sensor <c>A</c>.</summary>
        SensorEntered = CAROM_EVENT_SENSOR_ENTERED,

        /// <summary><c>B</c> left the sensor <c>A</c>.</summary>
        SensorLeft = CAROM_EVENT_SENSOR_LEFT,

        /// <summary><c>B</c> entered <c>Field</c>, which <c>A</c> carries.</summary>
        FieldEntered = CAROM_EVENT_FIELD_ENTERED,

        /// <summary>
        /// <c>B</c> left <c>Field</c>, which <c>A</c> carries. <c>Value</c> is the energy that the field's damping
        /// absorbed, in J.
        /// </summary>
        FieldLeft = CAROM_EVENT_FIELD_LEFT,

        /// <summary>
        /// <c>Joint</c>, between <c>A</c> and <c>B</c>, broke and was removed. <c>Value</c> is the force that broke it,
        /// in N.
        /// </summary>
        JointBroke = CAROM_EVENT_JOINT_BROKE,

        /// <summary><c>A</c> was removed by its impact with <c>B</c>.</summary>
        Vanished = CAROM_EVENT_VANISHED,
    }
}
