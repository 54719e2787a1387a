namespace Carom
{
    /// <summary>How a part of a compound differs from its body. A new one does not.</summary>
    public struct PartSettings
    {
        /// <summary>A sensor weighs nothing and stops nothing, and reports what enters and leaves it.</summary>
        public bool Sensor { get; set; }

        /// <summary>In place of the body's; null for that.</summary>
        public ulong? Category { get; set; }

        /// <summary>In place of the body's; null for that.</summary>
        public ulong? Mask { get; set; }

        /// <summary>The caller's own, which <see cref="Shape.GetPart"/> gives back.</summary>
        public ulong UserData { get; set; }
    }
}
