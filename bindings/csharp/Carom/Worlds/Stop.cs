namespace Carom
{
    /// <summary>Why a world stopped advancing.</summary>
    public readonly struct Stop
    {
        private readonly CaromStop raw;

        internal Stop(in CaromStop raw) => this.raw = raw;

        /// <summary>What stopped it.</summary>
        public StopReason Reason => (StopReason)raw.reason;

        /// <summary>
        /// Of the match in <see cref="World.Impacts"/> or <see cref="World.Events"/>, as the reason says.
        /// </summary>
        public int Index => (int)raw.index;
    }
}
