using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>The order of building. A component may ask for one of a later stage to be built.</summary>
    internal enum Stage
    {
        Parts,
        Bodies,
        Attachments,
    }

    /// <summary>The components that have changed since a world was last used.</summary>
    internal static class Pending
    {
        private static readonly Queue<CaromComponent>[] Stages =
        {
            new Queue<CaromComponent>(), new Queue<CaromComponent>(), new Queue<CaromComponent>(),
        };

        private static readonly HashSet<CaromComponent> Homeless = new HashSet<CaromComponent>();
        private static bool isFlushing, hasAny;

        internal static void Add(CaromComponent component)
        {
            if (component != null && !component.isPending)
            {
                component.isPending = hasAny = true;
                Stages[(int)component.Stage].Enqueue(component);
            }
        }

        internal static void AwaitWorld(CaromComponent component) => Homeless.Add(component);

        internal static void WorldAppeared()
        {
            foreach (var component in Homeless)
            {
                Add(component);
            }
            Homeless.Clear();
        }

        /// <summary>
        /// A mistake in one component is logged, as Unity would, and keeps no other out of the world.
        /// </summary>
        internal static void Flush()
        {
            if (isFlushing || !hasAny)
            {
                return;
            }
            isFlushing = true;
            while (Array.Find(Stages, stage => stage.Count > 0) is { } earliest)
            {
                var component = earliest.Dequeue();
                component.isPending = false;
                try
                {
                    if (component.IsLive)
                    {
                        component.Build();
                    }
                }
                catch (CaromException error)
                {
                    component.LogRefusal(error);
                }
                catch (Exception error)
                {
                    Debug.LogException(error, component);
                }
            }
            isFlushing = hasAny = false;
        }
    }
}
