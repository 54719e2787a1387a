using System;

namespace Carom
{
    /// <summary>A set of <see cref="EventKind"/>.</summary>
    [Flags]
    public enum EventKinds : uint
    {
        /// <summary>None of them.</summary>
        None = 0,

        /// <inheritdoc cref="EventKind.ContactBegan"/>
        ContactBegan = 1u << (int)EventKind.ContactBegan,

        /// <inheritdoc cref="EventKind.ContactEnded"/>
        ContactEnded = 1u << (int)EventKind.ContactEnded,

        /// <inheritdoc cref="EventKind.Rested"/>
        Rested = 1u << (int)EventKind.Rested,

        /// <inheritdoc cref="EventKind.Woke"/>
        Woke = 1u << (int)EventKind.Woke,

        /// <inheritdoc cref="EventKind.SensorEntered"/>
        SensorEntered = 1u << (int)EventKind.SensorEntered,

        /// <inheritdoc cref="EventKind.SensorLeft"/>
        SensorLeft = 1u << (int)EventKind.SensorLeft,

        /// <inheritdoc cref="EventKind.FieldEntered"/>
        FieldEntered = 1u << (int)EventKind.FieldEntered,

        /// <inheritdoc cref="EventKind.FieldLeft"/>
        FieldLeft = 1u << (int)EventKind.FieldLeft,

        /// <inheritdoc cref="EventKind.JointBroke"/>
        JointBroke = 1u << (int)EventKind.JointBroke,

        /// <inheritdoc cref="EventKind.Vanished"/>
        Vanished = 1u << (int)EventKind.Vanished,
    }
}
