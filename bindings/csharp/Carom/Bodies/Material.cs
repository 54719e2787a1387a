using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A registered material, which any number of bodies share. It is a small value that names one in its world, and
    /// needs no disposal.
    /// </summary>
    public readonly unsafe partial struct Material : IEquatable<Material>
    {
        internal Material(World world, ulong id) => (World, Id) = (id == 0 ? null : world, id);

        /// <summary>No material. The same as <c>default</c>.</summary>
        public static Material None => default;

        /// <summary>The world that it is in, or null for <see cref="None"/>.</summary>
        public World World { get; }

        /// <summary>Names it in its world and in that world's copies: see <see cref="World.GetMaterial"/>.</summary>
        public ulong Id { get; }

        /// <summary>Its definition, with the weights scaled to sum to one.</summary>
        public MaterialDef Def
        {
            get
            {
                using var world = Use();
                CaromMaterialDef raw;
                Check(carom_material_get_def(world, Id, &raw, (uint)sizeof(CaromMaterialDef)));
                return new MaterialDef(raw);
            }
        }

        /// <summary>Whether both name the same material of the same world.</summary>
        public static bool operator ==(Material a, Material b) => a.Equals(b);

        /// <summary>Whether they name different ones.</summary>
        public static bool operator !=(Material a, Material b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Material other) => Id == other.Id && World == other.World;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Material same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => Id.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Id == 0 ? "no material" : $"material 0x{Id:x}";

        private Lease Use() => (World ?? throw new InvalidIdException("the material is Material.None")).Use();
    }
}
