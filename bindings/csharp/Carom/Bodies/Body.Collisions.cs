using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
        /// <summary>Two bodies collide when each one's category shares a bit with the other's mask.</summary>
        public ulong Category
        {
            get => Info.category;
            set
            {
                using var world = Use();
                Check(carom_body_set_filter(world, Id, value, Mask));
            }
        }

        /// <summary>The categories that it collides with.</summary>
        public ulong Mask
        {
            get => Info.mask;
            set
            {
                using var world = Use();
                Check(carom_body_set_filter(world, Id, Category, value));
            }
        }

        /// <summary>What becomes of it when it hits another.</summary>
        public OnImpact OnImpact
        {
            get => (OnImpact)Info.on_impact;
            set
            {
                using var world = Use();
                Check(carom_body_set_on_impact(world, Id, (uint)value));
            }
        }

        /// <summary>
        /// The only side from which it stops others, as a direction in its frame; zero for every side.
        /// </summary>
        public Vec3 OneWay
        {
            get => new Vec3(Info.one_way);
            set
            {
                using var world = Use();
                Check(carom_body_set_one_way(world, Id, value.Raw));
            }
        }

        /// <summary>Of its skin, as on a conveyor belt, in its frame, in m/s.</summary>
        public Vec3 SurfaceVelocity
        {
            get => new Vec3(Info.surface_velocity);
            set
            {
                using var world = Use();
                Check(carom_body_set_surface_velocity(world, Id, value.Raw));
            }
        }

        /// <summary>Added to the parting speed of each impact, as by a bumper, in m/s.</summary>
        public double Kick
        {
            get => Info.kick;
            set
            {
                using var world = Use();
                Check(carom_body_set_kick(world, Id, value));
            }
        }

        /// <summary>What it reports.</summary>
        public Reports Reports
        {
            get => (Reports)Info.reports;
            set
            {
                using var world = Use();
                Check(carom_body_set_reports(world, Id, (uint)value, ReportSpeed));
            }
        }

        /// <summary>It does not ask for reports of impacts slower than this, in m/s.</summary>
        public double ReportSpeed
        {
            get => Info.report_speed;
            set
            {
                using var world = Use();
                Check(carom_body_set_reports(world, Id, (uint)Reports, value));
            }
        }
    }
}
