using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>The body with this id, which may come from the world that this one is a copy of.</summary>
        public Body GetBody(ulong id)
        {
            using var world = Use();
            CaromBodyState raw;
            Check(carom_body_get_state(world, id, &raw, (uint)sizeof(CaromBodyState)));
            return new Body(this, id);
        }

        /// <summary>The shape with this id, which may come from the world that this one is a copy of.</summary>
        public Shape GetShape(ulong id)
        {
            using var world = Use();
            CaromShapeInfo raw;
            Check(carom_shape_get_info(world, id, &raw, (uint)sizeof(CaromShapeInfo)));
            return new Shape(this, id);
        }

        /// <summary>The material with this id, which may come from the world that this one is a copy of.</summary>
        public Material GetMaterial(ulong id)
        {
            using var world = Use();
            CaromMaterialDef raw;
            Check(carom_material_get_def(world, id, &raw, (uint)sizeof(CaromMaterialDef)));
            return new Material(this, id);
        }

        /// <summary>The joint with this id, which may come from the world that this one is a copy of.</summary>
        public Joint GetJoint(ulong id)
        {
            using var world = Use();
            CaromDriveDef raw;
            Check(carom_joint_get_drive(world, id, &raw, (uint)sizeof(CaromDriveDef)));
            return new Joint(this, id);
        }

        /// <summary>The field with this id, which may come from the world that this one is a copy of.</summary>
        public Field GetField(ulong id)
        {
            using var world = Use();
            CaromFieldDef raw;
            Check(carom_field_get_def(world, id, &raw, (uint)sizeof(CaromFieldDef)));
            return new Field(this, id);
        }

        internal ulong IdOf(Body body) => Own(body.World, body.Id, nameof(Body));

        internal ulong IdOf(Shape shape) => Own(shape.World, shape.Id, nameof(Shape));

        internal ulong IdOf(Material material) => Own(material.World, material.Id, nameof(Material));

        /// <summary>
        /// Worlds number their objects alike, so the library cannot tell that an id came from another.
        /// </summary>
        private ulong Own(World owner, ulong id, string type) => owner == null || owner == this
            ? id
            : throw new InvalidIdException(
                $"the {type.ToLowerInvariant()} belongs to another world; in a copy of that, use Get{type}(id)");
    }
}
