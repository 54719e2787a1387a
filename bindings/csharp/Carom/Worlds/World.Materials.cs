using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Registers a material. With no weight given it is inelastic; otherwise omitted weights are 0. What else is
        /// null has the default of <see cref="MaterialDef"/>.
        /// </summary>
        /// <param name="elastic">Weight of the approach speed that is returned.</param>
        /// <param name="inelastic">Weight of the approach speed that is lost with momentum kept.</param>
        /// <param name="heat">Weight of the motion along the normal that is given to the air.</param>
        /// <param name="restitution">From 0 to 1: short for the weights (restitution, 1 - restitution, 0).</param>
        /// <param name="friction">Coulomb coefficient.</param>
        /// <param name="rollingResistance">Torque against rolling, over normal force times radius.</param>
        /// <param name="spinResistance">The same for spin about the normal.</param>
        /// <param name="density">In kg/m³, or kg/m² in a planar world.</param>
        public Material AddMaterial(
            double? elastic = null, double? inelastic = null, double? heat = null, double? restitution = null,
            double? friction = null, double? rollingResistance = null, double? spinResistance = null,
            double? density = null)
        {
            var def = new MaterialDef { SpinResistance = spinResistance };
            var weighted = elastic.HasValue || inelastic.HasValue || heat.HasValue;
            if (restitution is double share)
            {
                if (weighted)
                {
                    throw new InvalidArgumentException(
                        "give restitution or the weights that it is short for, not both");
                }
                if (!(share >= 0 && share <= 1))
                {
                    throw new InvalidArgumentException($"restitution must be from 0 to 1, but is {share}");
                }
                (def.Elastic, def.Inelastic) = (share, 1 - share);
            }
            else if (weighted)
            {
                (def.Elastic, def.Inelastic, def.Heat) = (elastic ?? 0, inelastic ?? 0, heat ?? 0);
            }
            def.Friction = friction ?? def.Friction;
            def.RollingResistance = rollingResistance ?? def.RollingResistance;
            def.Density = density ?? def.Density;
            return AddMaterial(def);
        }

        /// <summary>Registers a material, for any number of bodies to share. It lasts as long as the world.</summary>
        public Material AddMaterial(in MaterialDef def)
        {
            using var world = Use();
            var raw = def.Raw;
            ulong material;
            Check(carom_material_add(world, &raw, &material));
            return new Material(this, material);
        }

        /// <summary>
        /// Makes the pair <c>a</c> and <c>b</c> behave as <c>material</c>, unmixed. With <c>Material.None</c> they mix
        /// by the world's rules again.
        /// </summary>
        public void SetPairMaterial(Material a, Material b, Material material)
        {
            using var world = Use();
            Check(carom_material_set_pair(world, IdOf(a), IdOf(b), IdOf(material)));
        }
    }
}
