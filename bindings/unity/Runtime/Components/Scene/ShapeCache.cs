using System.Collections.Generic;
using System.Linq;

namespace Carom.Unity
{
    /// <summary>
    /// A world's shapes by their recipes. Each is built once, and lasts while any component holds it.
    /// </summary>
    internal sealed class ShapeCache
    {
        private readonly World world;
        private readonly Dictionary<Recipe, Lease> leases = new Dictionary<Recipe, Lease>();

        internal ShapeCache(World world) => this.world = world;

        internal Lease Take(Recipe recipe)
        {
            if (!leases.TryGetValue(recipe, out var lease))
            {
                leases[recipe] = lease = new Lease(this, recipe, Build(recipe));
            }
            lease.Holders++;
            return lease;
        }

        /// <summary>Has what is made from a mesh or a terrain built again when it is next asked for.</summary>
        internal void Forget(UnityEngine.Object source) =>
            leases.Keys.Where(recipe => recipe.Uses(source)).ToList().ForEach(recipe => leases.Remove(recipe));

        internal void Drop(Lease lease)
        {
            if (leases.TryGetValue(lease.Recipe, out var present) && present == lease)
            {
                leases.Remove(lease.Recipe);
            }
            try
            {
                if (!world.IsDisposed)
                {
                    lease.Shape.Remove();
                }
            }
            catch (CaromException)
            {
                // The game has removed it, or has given it to a body of its own.
            }
        }

        private Shape Build(Recipe recipe)
        {
            var held = new List<Lease>();
            try
            {
                return world.AddShape(recipe.Describe(part =>
                {
                    held.Add(Take(part));
                    return held[held.Count - 1].Shape;
                }));
            }
            finally
            {
                held.ForEach(part => part.Release());
            }
        }
    }

    /// <summary>A shape in the cache, and how many hold it.</summary>
    internal sealed class Lease
    {
        internal readonly Recipe Recipe;
        internal readonly Shape Shape;
        internal int Holders;
        private readonly ShapeCache cache;

        internal Lease(ShapeCache cache, Recipe recipe, Shape shape) =>
            (this.cache, Recipe, Shape) = (cache, recipe, shape);

        internal void Release()
        {
            if (--Holders == 0)
            {
                cache.Drop(this);
            }
        }
    }
}
