package tracks

import (
	"reflect"
	"strings"
	"testing"
)

func TestColumnsUnderOtherNames(t *testing.T) {
	const (
		routes   = "id,t,x,y\n1,0,1,2\n1,1.5,3,4\n2,0,5,6\n"
		route    = "t,x,y\n0,1,2\n1.5,3,4\n"
		standing = "x,y\n1,2\n3,4\n"
	)
	for text, plain := range map[string]string{
		"id,t_ms,x,y\n1,0,1,2\n1,1500,3,4\n2,0,5,6\n":                                  routes,
		"track,time,x,y\n1,0,1,2\n1,1.5,3,4\n2,0,5,6\n":                                routes,
		"Track ID,Time [ms],X,Y\n1,0,1,2\n1,1500,3,4\n2,0,5,6\n":                       routes,
		"objectId,timestampUs,posX,posY\n1,0,1,2\n1,1500000,3,4\n2,0,5,6\n":            routes,
		"TRACK_ID,POSITION_T,POSITION_X,POSITION_Y\n1,0,1,2\n1,1.5,3,4\n2,0,5,6\n":     routes,
		"particle,frame (24 fps),x_px,y_px\n1,0,1,2\n1,36,3,4\n2,0,5,6\n":              routes,
		"id,millis,x,y\n1,0,1,2\n1,1500,3,4\n2,0,5,6\n":                                routes,
		"callsign,track,time_min,x,y\n1,90,0,1,2\n1,95,0.025,3,4\n2,90,0,5,6\n":        routes,
		"t (µs),x,y\n20240301,1,2\n200000000,3,4\n":                                    "t,x,y\n20.240301,1,2\n200,3,4\n",
		"t_ms,x,y\n0,1,2\n1500,3,4\n":                                                  route,
		"t,x,y,track (deg)\n0,1,2,80\n1.5,3,4,85\n":                                    route,
		"time_s,x,y\n0,1,2\n1.5,3,4\n":                                                 route,
		"time,x,y\nnoon,1,2\ndusk,3,4\n":                                               standing,
		"id,timestamp,frame,x,y\na,2024-01-02,7,1,2\nb,2024-01-03,7,3,4\n":             standing,
		"x,y,t_min,reading,capacity,sale,table,level\n1,2,3,4,5,6,7,8\n3,4,5,6,7,8,9,": standing,
		"x,y,opacity_pct,angle_rad\n1,2,50,0.1\n":                                      "x,y,opacity,angle (rad)\n1,2,0.5,0.1\n",
	} {
		got, err := readInstances(text)
		want, plainErr := readInstances(plain)
		if err != nil || plainErr != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q:\n got %+v, %v\nwant %+v, %v", text, got, err, want, plainErr)
		}
	}
}

func TestDoubtfulColumnsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"x,y,opactiy\n1,2,1\n":             `t.csv:1: there is no column "opactiy"; did you mean "opacity"?`,
		"Title\nx,y,Headng (deg)\n1,2,1\n": `t.csv:2: there is no column "Headng"; did you mean "heading"?`,
		"x,y,lable\n1,2,a\n":               `did you mean "label"?`,
		"x,y,cells\n1,2,1\n":               `did you mean "cell"?`,
		"id,tiem,x,y\n1,0,1,2\n1,1,3,4\n":  `did you mean "time"?`,
		"trakc,t,x,y\n1,0,1,2\n":           `did you mean "track"?`,
		"id,frame,x,y\n1,0,1,2\n1,1,3,4\n": `t.csv:1: frame has no rate; write it in the header, as in "frame (30 fps)"`,
		"t,x,y,track\n0,1,2,87.5\n":        `t.csv:2: track is 87.5, which looks like a course`,
		"t (days),x,y\n0,1,2\n":            `t.csv:1: times are in "days"`,
	} {
		if _, err := readInstances(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}
