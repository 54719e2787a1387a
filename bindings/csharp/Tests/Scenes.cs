namespace Carom.Tests
{
    /// <summary>The pieces that most tests start from. Unless asked, a body is elastic and has no friction.</summary>
    internal static class Scenes
    {
        internal const double G = 9.81;

        /// <summary>A world without gravity.</summary>
        internal static World Space(bool planar = false) => new World(gravity: (0, 0, 0), planar: planar);

        internal static Material Elastic(this World world) => world.AddMaterial(restitution: 1, friction: 0);

        /// <summary>A ball of 1 kg.</summary>
        internal static Body Ball(
            this World world, double radius, Vec3 position = default, Vec3 velocity = default,
            Material material = default)
        {
            material = material == Material.None ? world.Elastic() : material;
            var shape = world.AddShape(ShapeDef.Sphere(radius));
            return world.AddBody(shape, material, position: position, velocity: velocity, mass: 1);
        }

        internal static Body Fixed(
            this World world, ShapeDef shape, Vec3 position = default, Material material = default)
        {
            material = material == Material.None ? world.Elastic() : material;
            return world.AddBody(world.AddShape(shape), material, BodyKind.Static, position);
        }

        /// <summary>Solid below y = 0.</summary>
        internal static Body Floor(this World world, Material material = default) =>
            world.Fixed(ShapeDef.Plane((0, 1, 0)), material: material);
    }
}
