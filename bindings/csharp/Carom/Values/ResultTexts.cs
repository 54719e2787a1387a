using System;

// How the results print. The rest of each is generated.
namespace Carom
{
    public readonly partial struct CharacterMove
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"at {Position} on {Ground}");
    }

    public readonly partial struct Contact
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Force} N from {Other} at {Point}");
    }

    public readonly partial struct DebugLine
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Kind} from {Start} to {End}");
    }

    public readonly partial struct Hit
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Body} at {Distance} m");
    }

    public readonly partial struct Impact
    {
        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{A} hit {B} at {Time} s and {Speed} m/s");
    }

    public readonly partial struct Meeting
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"at {Time} s and {Point}");
    }

    public readonly partial struct Rebound
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{VelocityA} and {VelocityB}");
    }

    public readonly partial struct Separation
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Distance} m along {Normal}");
    }

    public readonly partial struct VehicleState
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Speed} m/s in gear {Gear}");
    }

    public readonly partial struct WheelState
    {
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"wheel at {Position} on {Ground}");
    }

    public readonly partial struct WorldEvent
    {
        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{Kind} at {Time} s: {A}, {B}");
    }
}
