namespace Carom
{
    /// <summary>A matrix, as its three columns.</summary>
    public readonly struct Mat3
    {
        /// <summary>The first column.</summary>
        public readonly Vec3 X;

        /// <summary>The second column.</summary>
        public readonly Vec3 Y;

        /// <summary>The third column.</summary>
        public readonly Vec3 Z;

        /// <summary>From its columns.</summary>
        public Mat3(Vec3 x, Vec3 y, Vec3 z) => (X, Y, Z) = (x, y, z);

        internal Mat3(CaromMat3 raw) => (X, Y, Z) = (new Vec3(raw.x), new Vec3(raw.y), new Vec3(raw.z));

        internal CaromMat3 Raw => new CaromMat3 { x = X.Raw, y = Y.Raw, z = Z.Raw };

        /// <summary>The matrix with these on its diagonal, and zero elsewhere.</summary>
        public static Mat3 Diagonal(double x, double y, double z) => new Mat3((x, 0, 0), (0, y, 0), (0, 0, z));

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y}, {Z})";
    }
}
