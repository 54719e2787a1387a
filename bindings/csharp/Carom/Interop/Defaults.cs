using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A C# 9 struct starts as zeros, whatever its constructors say. A definition whose size is still zero is therefore
    /// filled with the library's defaults before it is first read or written.
    /// </summary>
    internal static unsafe class Defaults
    {
        internal static ref CaromWorldDef Fill(ref CaromWorldDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromWorldDef* pointer = &def)
                {
                    Check(carom_world_def_init(pointer, (uint)sizeof(CaromWorldDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromMaterialDef Fill(ref CaromMaterialDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromMaterialDef* pointer = &def)
                {
                    Check(carom_material_def_init(pointer, (uint)sizeof(CaromMaterialDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromBodyDef Fill(ref CaromBodyDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromBodyDef* pointer = &def)
                {
                    Check(carom_body_def_init(pointer, (uint)sizeof(CaromBodyDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromBody2dDef Fill(ref CaromBody2dDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromBody2dDef* pointer = &def)
                {
                    Check(carom_body2d_def_init(pointer, (uint)sizeof(CaromBody2dDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromCueDef Fill(ref CaromCueDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromCueDef* pointer = &def)
                {
                    Check(carom_cue_def_init(pointer, (uint)sizeof(CaromCueDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromWaterDef Fill(ref CaromWaterDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromWaterDef* pointer = &def)
                {
                    Check(carom_water_def_init(pointer, (uint)sizeof(CaromWaterDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromBlastDef Fill(ref CaromBlastDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromBlastDef* pointer = &def)
                {
                    Check(carom_blast_def_init(pointer, (uint)sizeof(CaromBlastDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromWaterDef Fill(ref CaromWaterDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromWaterDef* pointer = &def)
                {
                    Check(carom_water_def_init(pointer, (uint)sizeof(CaromWaterDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromVehicleDef Fill(ref CaromVehicleDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromVehicleDef* pointer = &def)
                {
                    Check(carom_vehicle_def_init(pointer, (uint)sizeof(CaromVehicleDef)));
                }
            }
            return ref def;
        }

        internal static ref CaromWheelDef Fill(ref CaromWheelDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromWheelDef* pointer = &def)
                {
                    Check(carom_wheel_def_init(pointer, (uint)sizeof(CaromWheelDef)));
                }
            }
            return ref def;
        }
    }
}
