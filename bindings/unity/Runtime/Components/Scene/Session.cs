using System;
using System.Collections.Generic;

namespace Carom.Unity
{
    /// <summary>A component that acts before each step, or shows its result afterwards.</summary>
    internal interface IDriver
    {
        void BeforeStep(double seconds);

        void AfterStep();
    }

    /// <summary>One native world, and what the components have in it.</summary>
    internal sealed class Session : IDisposable
    {
        private readonly Dictionary<Body, Actor> actors = new Dictionary<Body, Actor>();
        private readonly Dictionary<CaromMaterial, Material> materials = new Dictionary<CaromMaterial, Material>();
        private readonly Material plain;
        private readonly Touches touches;

        internal Session(World world)
        {
            (World, IsPlanar, plain) = (world, world.Planar, world.AddMaterial());
            (Shapes, Poses, touches) = (new ShapeCache(world), new Poses(world), new Touches(this));
        }

        internal World World { get; }

        internal bool IsPlanar { get; }

        internal ShapeCache Shapes { get; }

        internal Poses Poses { get; }

        internal Dictionary<Joint, CaromJoint> Joints { get; } = new Dictionary<Joint, CaromJoint>();

        internal List<IDriver> Drivers { get; } = new List<IDriver>();

        internal Actor ActorOf(Body body) => actors.TryGetValue(body, out var found) ? found : null;

        internal Material MaterialOf(CaromMaterial asset)
        {
            if (asset == null)
            {
                return plain;
            }
            if (!materials.TryGetValue(asset, out var material))
            {
                materials[asset] = material = World.AddMaterial(asset.Def);
            }
            return material;
        }

        internal void Join(Actor actor)
        {
            actors[actor.Body] = actor;
            Poses.Join(actor);
        }

        internal void Leave(Actor actor)
        {
            actors.Remove(actor.Body);
            Poses.Leave(actor);
        }

        internal void Advance(double seconds)
        {
            if (seconds > 0)
            {
                // Platforms are sent on their way before their riders.
                Poses.Follow(World.Time + seconds);
                foreach (var driver in Drivers)
                {
                    try
                    {
                        driver.BeforeStep(seconds);
                    }
                    catch (CaromException error)
                    {
                        ((CaromComponent)driver).LogRefusal(error);
                    }
                }
            }
            World.Step(seconds);
            var events = World.Events();
            foreach (var happened in events)
            {
                if (happened.Kind == EventKind.Vanished && ActorOf(happened.A) is { } gone)
                {
                    Poses.Leave(gone);
                }
            }
            Poses.Show();
            foreach (var driver in Drivers)
            {
                driver.AfterStep();
            }
            Raise(World.Impacts(), World.SensorEvents(), events, seconds > 0);
        }

        /// <summary>The components that outlive it will join another world.</summary>
        public void Dispose()
        {
            World.Dispose();
            foreach (var actor in actors.Values)
            {
                actor.Remove();
                Pending.Add(actor.Component);
            }
            actors.Clear();
        }

        /// <summary>All is fetched before any handler runs, as one may destroy the world.</summary>
        private void Raise(Span<Impact> impacts, Span<SensorEvent> crossings, Span<WorldEvent> events, bool hasMoved)
        {
            touches.Gather(impacts, events, hasMoved);
            foreach (var impact in impacts)
            {
                ActorOf(impact.A)?.Owner?.Tell(impact);
                ActorOf(impact.B)?.Owner?.Tell(impact);
            }
            foreach (var crossing in crossings)
            {
                ActorOf(crossing.Sensor)?.Owner?.Tell(crossing);
                ActorOf(crossing.Body)?.Owner?.Tell(crossing);
            }
            touches.Tell();
            foreach (var happened in events)
            {
                if (happened.Kind == EventKind.Vanished)
                {
                    ActorOf(happened.A)?.Component.gameObject.SetActive(false);
                }
                else if (happened.Kind == EventKind.JointBroke && Joints.Remove(happened.Joint, out var broken))
                {
                    broken.Break(happened.Value);
                }
            }
        }
    }
}
