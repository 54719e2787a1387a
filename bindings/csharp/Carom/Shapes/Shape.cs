using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A registered shape, which any number of bodies share. It is a small value that names one in its world, and needs
    /// no disposal.
    /// </summary>
    public readonly unsafe partial struct Shape : IEquatable<Shape>
    {
        internal Shape(World world, ulong id) => (World, Id) = (id == 0 ? null : world, id);

        /// <summary>No shape. The same as <c>default</c>.</summary>
        public static Shape None => default;

        /// <summary>The world that it is in, or null for <see cref="None"/>.</summary>
        public World World { get; }

        /// <summary>Names it in its world and in that world's copies: see <see cref="World.GetShape"/>.</summary>
        public ulong Id { get; }

        /// <summary>Its kind and measures.</summary>
        public ShapeInfo Info
        {
            get
            {
                using var world = Use();
                CaromShapeInfo raw;
                Check(carom_shape_get_info(world, Id, &raw, (uint)sizeof(CaromShapeInfo)));
                return new ShapeInfo(raw);
            }
        }

        /// <summary>The settings of a compound's part, by the index that impacts, events and queries give.</summary>
        public PartSettings GetPart(int index)
        {
            using var world = Use();
            CaromPartDef raw;
            Check(carom_shape_get_part(world, Id, Arguments.Count(index, "index"), &raw, (uint)sizeof(CaromPartDef)));
            return new PartSettings
            {
                Sensor = raw.sensor != 0,
                Category = raw.has_category != 0 ? raw.category : (ulong?)null,
                Mask = raw.has_mask != 0 ? raw.mask : (ulong?)null,
                UserData = raw.user_data,
            };
        }

        /// <summary>The shape as it is now, to save or to share with another world. Nothing is copied.</summary>
        public ShapeAsset GetAsset()
        {
            using var world = Use();
            IntPtr asset;
            Check(carom_shape_get_asset(world, Id, &asset));
            return new ShapeAsset(asset);
        }

        /// <summary>Removes it. That is an error while a body has it.</summary>
        public void Remove()
        {
            using var world = Use();
            Check(carom_shape_remove(world, Id));
        }

        /// <summary>Whether both name the same shape of the same world.</summary>
        public static bool operator ==(Shape a, Shape b) => a.Equals(b);

        /// <summary>Whether they name different ones.</summary>
        public static bool operator !=(Shape a, Shape b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Shape other) => Id == other.Id && World == other.World;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Shape same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => Id.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Id == 0 ? "no shape" : $"shape 0x{Id:x}";

        private Lease Use() => (World ?? throw new InvalidIdException("the shape is Shape.None")).Use();
    }
}
