using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        private Impact[] impactBuffer;
        private WorldEvent[] eventBuffer;
        private SensorEvent[] sensorBuffer;

        /// <summary>
        /// The impacts of the last call that advanced the world, in time order. The next call of this method writes
        /// over the span, and nothing else does, so the world may be edited while it is read.
        /// </summary>
        public Span<Impact> Impacts()
        {
            using var world = Use();
            var size = (uint)sizeof(CaromImpact);
            ulong room, count;
            Check(carom_world_get_impacts(world, null, size, 0, &room));
            using var raws = new Scratch<CaromImpact>((int)room);
            Check(carom_world_get_impacts(world, raws.Pointer, size, room, &count));
            var impacts = Buffers.Reserve(ref impactBuffer, (int)Math.Min(room, count));
            for (var i = 0; i < impacts.Length; i++)
            {
                impacts[i] = new Impact(this, raws.Pointer[i]);
            }
            return impacts;
        }

        /// <summary>
        /// The other events of the last call that advanced the world, in time order. One that an edit raises comes with
        /// the next such call. The next call of this method writes over the span.
        /// </summary>
        public Span<WorldEvent> Events()
        {
            var room = CopyEvents(null, 0);
            using var raws = new Scratch<CaromEvent>(room);
            var events = Buffers.Reserve(ref eventBuffer, Math.Min(room, CopyEvents(raws.Pointer, room)));
            for (var i = 0; i < events.Length; i++)
            {
                events[i] = new WorldEvent(this, raws.Pointer[i]);
            }
            return events;
        }

        /// <summary>
        /// Those <see cref="Events"/> in which a body entered or left a sensor. The next call of this method writes
        /// over the span.
        /// </summary>
        public Span<SensorEvent> SensorEvents()
        {
            var room = CopyEvents(null, 0);
            using var raws = new Scratch<CaromEvent>(room);
            var events = Buffers.Reserve(ref sensorBuffer, Math.Min(room, CopyEvents(raws.Pointer, room)));
            var found = 0;
            for (var i = 0; i < events.Length; i++)
            {
                if (raws.Pointer[i].kind is CAROM_EVENT_SENSOR_ENTERED or CAROM_EVENT_SENSOR_LEFT)
                {
                    events[found++] = new SensorEvent(this, raws.Pointer[i]);
                }
            }
            return events.Slice(0, found);
        }

        /// <summary>Gives how many there are. With no room it only counts.</summary>
        private int CopyEvents(CaromEvent* events, int room)
        {
            using var world = Use();
            ulong count;
            Check(carom_world_get_events(world, events, (uint)sizeof(CaromEvent), (ulong)room, &count));
            return (int)count;
        }
    }
}
