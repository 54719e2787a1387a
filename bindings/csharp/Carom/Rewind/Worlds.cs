using System;

namespace Carom
{
    /// <summary>
    /// Some of a batch's worlds. An array or a span of their indices stands for them, and <c>default</c> for all.
    /// </summary>
    public readonly ref struct Worlds
    {
        internal readonly ReadOnlySpan<int> Indices;
        private readonly bool isList;

        private Worlds(ReadOnlySpan<int> indices)
        {
            Indices = indices;
            isList = true;
        }

        /// <summary>The worlds with these indices. An empty list chooses none.</summary>
        public static implicit operator Worlds(int[] indices) => new Worlds(indices);

        /// <summary>The worlds with these indices. An empty list chooses none.</summary>
        public static implicit operator Worlds(Span<int> indices) => new Worlds(indices);

        /// <summary>The worlds with these indices. An empty list chooses none.</summary>
        public static implicit operator Worlds(ReadOnlySpan<int> indices) => new Worlds(indices);

        internal int CountIn(Batch batch) => isList ? Indices.Length : batch.Count;
    }
}
